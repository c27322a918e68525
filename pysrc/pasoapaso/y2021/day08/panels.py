"""Los dibujos del día: un visor a medio descifrar, y sus recuentos."""

from collections import Counter
from collections.abc import Collection

from pasoapaso.scenes import (
    Axis,
    Cell,
    Key,
    Panel,
    Plot,
    Role,
    Span,
    Table,
    bars,
)
from pasoapaso.spanish import listing
from pasoapaso.y2021.day08.glyphs import Glyph, panel
from pasoapaso.y2021.day08.model import Display
from pasoapaso.y2021.day08.solution import (
    DIGITS,
    OBVIOUS,
    landmarks,
    signature,
)
from pasoapaso.y2021.day08.wiring import (
    SHAPES,
    WIRES,
    Pattern,
    Wiring,
    untangle,
)

AS_IS = {wire: wire for wire in WIRES}
BY_SIZE = sorted(range(10), key=lambda digit: len(SHAPES[digit]))
SIZES = range(2, 8)
SHARED = [
    Key("Del 1 (y del 4)", "c2"),
    Key("Solo del 4", "c1"),
    Key("Otros", "plain"),
]
EASY = [Key("Tamaño único", "strong"), Key("Tamaño compartido", "plain")]


def desk(
    display: Display, known: Collection[int], focus: int | None = None
) -> list[Panel]:
    """El visor y su tabla. Las cifras de `known` salen ya enderezadas."""
    one, four = landmarks(display)
    wiring = wiring_of(display)
    digits = {p: DIGITS[signature(p, one, four)] for p in display.patterns}
    ordered = sorted(digits, key=lambda p: BY_SIZE.index(digits[p]))

    def glyph(pattern: Pattern) -> Glyph:
        digit = digits[pattern]
        drawn = tinted(pattern, wiring if digit in known else AS_IS, one, four)
        caption = f"es el {digit}" if digit in known else "¿?"
        return Glyph(drawn.lit, caption, digit == focus)

    def output(pattern: Pattern) -> Glyph:
        drawn = glyph(pattern)
        role: Role = "strong" if digits[pattern] in known else "plain"
        lit = {at: (wire, role) for at, (wire, _) in drawn.lit.items()}
        return drawn._replace(lit=lit)

    def row(pattern: Pattern) -> list[Cell]:
        digit = digits[pattern]
        wires: Cell = [Span(w, _role(w, one, four)) for w in sorted(pattern)]
        size, ones, fours = map(str, signature(pattern, one, four))
        if digit not in known:
            return [wires, size, "", "", "?"]
        verdict = Span(str(digit), "active" if digit == focus else "ink")
        return [wires, size, ones, fours, verdict]

    glyphs = list(map(glyph, ordered))
    rows = [glyphs[:5], glyphs[5:], list(map(output, display.shown))]
    headers = ["Patrón", "Cables", "Del 1", "Del 4", "Cifra"]
    return [
        panel(rows, [*SHARED, Key("Lectura", "strong")]),
        Table(headers, list(map(row, ordered))),
    ]


def wiring_of(display: Display) -> Wiring:
    """El cableado, que `parse` ya ha comprobado que existe."""
    return untangle(display.patterns) or AS_IS


def _role(wire: str, one: Pattern, four: Pattern) -> Role:
    return "c2" if wire in one else "c1" if wire in four else "plain"


def tinted(
    pattern: Pattern, wiring: Wiring, one: Pattern, four: Pattern
) -> Glyph:
    """El patrón según ese cableado, con los cables del 1 y del 4 marcados."""
    return Glyph({wiring[w]: (w, _role(w, one, four)) for w in pattern}, "")


def _size_role(size: int) -> Role:
    return "strong" if size in OBVIOUS else "plain"


def sized(pattern: Pattern) -> Glyph:
    """El patrón tal como se ve, con su tamaño al pie."""
    lit = {wire: (wire, _size_role(len(pattern))) for wire in pattern}
    return Glyph(lit, f"{len(pattern)} cables")


def _suspects(size: int) -> str:
    return listing((n for n in range(10) if len(SHAPES[n]) == size), "o")


def guess(size: int) -> Glyph:
    """La cifra de ese tamaño; si hay varias, un visor apagado."""
    if size not in OBVIOUS:
        return Glyph({}, _suspects(size))
    lit: dict[str, tuple[str, Role]]
    lit = dict.fromkeys(SHAPES[OBVIOUS[size]], ("", "strong"))
    return Glyph(lit, f"es el {OBVIOUS[size]}")


def histogram(seen: Counter[int], top: int) -> Plot:
    """Cuántos patrones han salido de cada tamaño."""
    heights = [seen[size] for size in SIZES]
    ticks = [(x, str(size)) for x, size in enumerate(SIZES)]
    return Plot(
        Axis(-0.6, len(SIZES) - 0.4, "Cables", ticks),
        Axis(0, top * 1.15, "Patrones vistos"),
        bars(heights, list(map(_size_role, SIZES)), list(map(str, heights))),
        EASY,
        aspect=1.8,
    )
