"""Garabatos que se vuelven cifras, y las tres cuentas que los delatan."""

from collections import Counter
from collections.abc import Container
from functools import partial

from pasoapaso.scenes import Frame, Frames, Key, Role, titled
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day08 import solution
from pasoapaso.y2021.day08.glyphs import Glyph, panel
from pasoapaso.y2021.day08.model import Display
from pasoapaso.y2021.day08.panels import (
    AS_IS,
    BY_SIZE,
    EASY,
    SHARED,
    desk,
    guess,
    histogram,
    sized,
    tinted,
    wiring_of,
)
from pasoapaso.y2021.day08.solution import (
    DIGITS,
    OBVIOUS,
    landmarks,
    reading,
    signature,
)
from pasoapaso.y2021.day08.wiring import SHAPES, WIRES, Pattern

MOST_DISPLAYS = 60


def healthy(displays: list[Display]) -> Frames:
    """Las diez cifras de un visor sano, de menos segmentos a más."""
    glyphs = [sized(SHAPES[digit]) for digit in BY_SIZE]
    yield Frame("Un visor sano.", [panel([glyphs[:5], glyphs[5:]], EASY)])


def part1(displays: list[Display]) -> Frames:
    """Cuatro tamaños delatan su cifra, por torcida que salga."""
    found = [solution.part1([each]) for each in displays]
    sizes = [len(pattern) for each in displays for pattern in each.shown]
    top = max(Counter(sizes).values())
    for line in tally(found, ("Visor", "Total"), MOST_DISPLAYS, first_step=0):
        at, display = line.at, displays[line.at]
        seen = [sized(pattern) for pattern in display.shown]
        meant = [guess(len(pattern)) for pattern in display.shown]
        yield line.frame(
            f"Visor {at + 1}: {count(found[at], 'cifra')} de tamaño único. "
            f"Llevamos {number(line.total)}.",
            [
                panel([seen, meant], title="Lo que se ve, y lo que puede ser"),
                histogram(Counter(sizes[: 4 * at + 4]), top),
            ],
            stats={"Añade": found[at]},
        )


def crossing(displays: list[Display]) -> Frames:
    """Cruzamos cables hasta dar con el primer visor: las huellas no cambian."""
    target = {segment: wire for wire, segment in wiring_of(displays[0]).items()}
    crossed = dict(AS_IS)

    def frame(caption: str) -> Frame:
        patterns = [frozenset(crossed[s] for s in shape) for shape in SHAPES]
        one, four = patterns[1], patterns[4]
        glyphs = [
            tinted(patterns[digit], AS_IS, one, four)._replace(
                caption="·".join(
                    map(str, signature(patterns[digit], one, four))
                )
            )
            for digit in BY_SIZE
        ]
        return Frame(caption, [panel([glyphs[:5], glyphs[5:]], SHARED)])

    yield frame("Un visor sano, con la huella de cada cifra.")
    for segment in WIRES:
        old, new = crossed[segment], target[segment]
        if old != new:
            swap = {old: new, new: old}
            crossed = {s: swap.get(wire, wire) for s, wire in crossed.items()}
            yield frame(f"Cruzamos «{old}» con «{new}»: las mismas huellas.")


def part2(displays: list[Display]) -> Frames:
    """El primer visor, cifra a cifra; los demás, de un vistazo."""
    opening = list(_deduction(displays[0]))
    yield from opening
    values, columns = list(map(reading, displays)), ("Visor", "Suma")
    for line in tally(values, columns, MOST_DISPLAYS, first_step=len(opening)):
        value, display = values[line.at], displays[line.at]
        yield line.frame(
            f"El visor {line.at + 1} marca {value:04}. "
            f"Llevamos {number(line.total)}.",
            desk(display, range(10)),
            partial(_as_text, display, range(10)),
            {"Marca": value},
        )


def usage(displays: list[Display]) -> Frames:
    """En cuántas de las diez cifras se enciende cada segmento."""

    def eight(patterns: list[Pattern], name: str) -> Glyph:
        four = landmarks(Display(patterns, []))[1]
        lit: dict[str, tuple[str, Role]] = {
            wire: (
                str(sum(wire in pattern for pattern in patterns)),
                "c1" if wire in four else "plain",
            )
            for wire in WIRES
        }
        return Glyph(lit, name)

    both = [
        eight(SHAPES, "Sano"),
        eight(displays[0].patterns, "Averiado"),
    ]
    legend = [Key("Del 4", "c1"), Key("Otros", "plain")]
    yield Frame(
        "En cuántas de las diez cifras se enciende cada segmento.",
        [panel([both], legend)._replace(aspect=2.4)],
    )


def _deduction(display: Display) -> Frames:
    """Primero las cuatro cifras evidentes; luego, las otras seis."""
    yield Frame(
        "Visor 1: sus diez patrones y, debajo, los cuatro que hay que leer.",
        desk(display, []),
        state=partial(_as_text, display, []),
    )
    known = list(OBVIOUS.values())
    yield Frame(
        "El 1, el 7, el 4 y el 8 se reconocen por su tamaño.",
        desk(display, known),
        state=partial(_as_text, display, known.copy()),
    )
    for (size, ones, fours), digit in sorted(
        DIGITS.items(), key=lambda item: BY_SIZE.index(item[1])
    ):
        if digit not in known:
            known.append(digit)
            yield Frame(
                f"Con {size} cables, {ones} del 1 y {fours} del 4, solo puede "
                f"ser el {digit}.",
                desk(display, known, digit),
                state=partial(_as_text, display, known.copy()),
            )


def _as_text(display: Display, known: Container[int]) -> str:
    one, four = landmarks(display)

    def line(pattern: Pattern) -> str:
        digit = DIGITS[signature(pattern, one, four)]
        return f"{''.join(sorted(pattern))}: {digit if digit in known else '?'}"

    blocks = {
        "Cada patrón, con sus letras en orden, y su cifra": display.patterns,
        "Los que hay que leer": display.shown,
    }
    return "\n\n".join(titled(k, map(line, v)) for k, v in blocks.items())
