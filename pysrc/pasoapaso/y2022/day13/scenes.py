"""Dos paquetes, símbolo contra símbolo, y dónde caen los divisores."""

from collections import Counter
from functools import cmp_to_key, partial
from typing import NamedTuple

from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Rect,
    Role,
    Span,
    Table,
    bars,
    diagram,
    framed,
    thin,
    titled,
    unlisted,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import number, shorten
from pasoapaso.y2022.day13 import solution
from pasoapaso.y2022.day13.solution import (
    CLOSE,
    DIVIDERS,
    OPEN,
    Pair,
    compare,
    duel,
    head,
    places,
    tokens,
    verdicts,
)

MOST_SIDE, MOST_CELLS, PER_ROW = 16, 150, 15
SYMBOLS = [
    Key("Empate", "soft"),
    Key("Corchete añadido", "pending"),
    Key("En orden", "good"),
    Key("Al revés", "bad"),
    Key("Sin leer", "muted"),
    Key("", "empty"),
]
TIED, ADDED, GOOD, BAD, UNREAD, BLANK = range(6)
ZONES = [
    Key("Antes de [[2]]", "c1"),
    Key("En medio", "c2"),
    Key("Después", "c3"),
]

Strip = list[tuple[int, int]]  # Cada símbolo, con su índice en `SYMBOLS`.


class Bout(NamedTuple):
    """Una comparación entera."""

    left: Strip
    right: Strip
    last: int  # La última columna que se mira.


def part1(pairs: list[Pair]) -> Frames:
    """Cada pareja, alineada hasta el símbolo que decide."""
    found = verdicts(pairs)
    fates = bytes(map(_fate, found))
    worths = (at * (verdict < 0) for at, verdict in enumerate(found, 1))
    for line in tally(worths, ("Pareja", "Suma")):
        bout = _bout(pairs[line.at])
        near = window(len(pairs), line.at, MOST_CELLS)
        cells = fates[near.start : line.at + 1].ljust(
            len(near), bytes([UNREAD])
        )
        y, x = divmod(line.at - near.start, PER_ROW)
        board = Grid(
            PER_ROW,
            cells + bytes([BLANK]) * (-len(cells) % PER_ROW),
            [
                key._replace(symbol=symbol.strip())
                for key, symbol in zip(unlisted(SYMBOLS), "= ✓×  ", strict=True)
            ],
            "Las parejas",
            marks=[framed(x, y)],
        )
        yield line.frame(
            f"Pareja {line.at + 1}. {_news(bout, bout.last)} "
            f"Van {number(line.total)}.",
            [_aligned(bout, bout.last), board],
            partial(_so_far, found, line.at + 1),
            {"En orden": "sí" if found[line.at] < 0 else "no"},
        )


def part2(pairs: list[Pair]) -> Frames:
    """Cada paquete cae en la columna de su primer símbolo."""
    packets = [packet for pair in pairs for packet in pair]
    answer, heads = solution.part2(pairs), list(map(head, packets))
    columns = [min(max(first + 1, 0), 11) for first in heads]
    names = ["]", *map(str, range(10)), "10" + "+" * (max(heads) > 10)]
    roles = [_zone(column - 1) for column in range(12)]
    top = max(Counter(columns).values()) * 1.3
    across = Axis(-0.6, 11.6, "Tras los «[» del principio", [*enumerate(names)])
    fences: list[Mark] = []
    for divider in DIVIDERS:
        fences.append(Link(divider + 0.5, 0, divider + 0.5, top, "muted"))
        fences.append(
            Label(divider + 0.5, top * 0.9, f"[[{divider}]]", "right")
        )
    for at, _ in thin(packets, 100):
        first, second = places(heads[: at + 1])
        heights = [columns[: at + 1].count(column) for column in range(12)]
        rows: list[list[Cell]] = []
        for near in window(len(packets), at, 3):
            text = shorten(packets[near], 28)
            rows.append(
                [Span(text, _zone(heads[near])) if near == at else text]
            )
        is_last = at == len(packets) - 1
        marks = [*bars(heights, roles), *fences]
        yield Frame(
            f"Con {at + 1} de {len(packets)} paquetes, los divisores van en "
            f"los puestos {first} y {second}.",
            [
                Plot(across, Axis(0, top, "Paquetes"), marks, ZONES),
                Table(["Paquete"], rows),
            ],
            {"Paquetes": at + 1, "Puesto del 2": first, "Puesto del 6": second},
            at + 1,
            answer if is_last else None,
            partial(_in_order, packets[: at + 1]),
        )


def lockstep(pairs: list[Pair]) -> Frames:
    """La primera pareja, columna a columna."""
    bout = _bout(pairs[0])
    for column in range(bout.last + 1):
        yield Frame(_news(bout, column), [_aligned(bout, column)])


def ranking(pairs: list[Pair]) -> Frames:
    """Todos los paquetes en orden, con los divisores."""
    packets = _ordered([packet for pair in pairs for packet in pair])
    dividers = [f"[[{divider}]]" for divider in DIVIDERS]
    rows: list[list[Cell]] = [
        [str(at), Span(packet, "active") if packet in dividers else packet]
        for at, packet in enumerate(packets, 1)
    ]
    first, second = (packets.index(divider) + 1 for divider in dividers)
    caption = f"{first} × {second} = {first * second}."
    yield Frame(caption, [Table(["Puesto", "Paquete"], rows)])


def boxes(pairs: list[Pair], *, amount: int = 1) -> Frames:
    """Los paquetes de las primeras parejas, como cajas dentro de cajas."""
    packets = [packet for pair in pairs[:amount] for packet in pair]
    frames: list[tuple[int, Mark]] = []
    numbers: list[Mark] = []
    widest = 0.0
    for y, packet in enumerate(packets):
        x, starts = 0.0, []
        for token in reversed(tokens(packet)):
            if token == OPEN:
                starts.append(x := x + 0.15)
            elif token == CLOSE:
                start, depth = starts.pop(), len(starts)
                x, reach = max(x, start + 0.3) + 0.15, 0.44 * 0.8**depth
                box = Rect(
                    start, y - reach, x, y + reach, CATEGORIES[depth % 6]
                )
                frames.append((depth, box))
            else:
                box = Rect(x + 0.15, y - 0.16, x + 1, y + 0.16, "white")
                numbers.append(box._replace(label=str(token)))
                x += 1
        widest = max(widest, x)
    frames.sort(key=lambda frame: frame[0])
    marks = [*(box for _, box in frames), *numbers]
    ys, aspect = (len(packets) - 0.5, -0.5), max(1.8, 5 / len(packets))
    plot = diagram((0, widest + 0.15), ys, marks, aspect=aspect)
    yield Frame(" contra ".join(packets[:2]), [plot])


def _fate(verdict: int) -> int:
    return GOOD if verdict < 0 else BAD if verdict else TIED


def _zone(first: int) -> Role:
    return ZONES[sum(first >= divider for divider in DIVIDERS)].role


def _bout(pair: Pair) -> Bout:
    stacks = [tokens(packet) for packet in pair]
    strips: list[Strip] = [[], []]
    opened: list[list[int]] = [[], []]  # Cada «]» se pinta como su «[».
    heights = list(map(len, stacks))
    for symbols in duel(*stacks):
        for side, symbol in enumerate(symbols):
            kind = ADDED if len(stacks[side]) > heights[side] else TIED
            if symbol == OPEN:
                opened[side].append(kind)
            elif symbol == CLOSE:
                kind = opened[side].pop()
            strips[side].append((symbol, kind))
        heights = list(map(len, stacks))
    last = len(strips[0]) - 1
    for strip, stack in zip(strips, stacks, strict=True):
        strip += [(symbol, UNREAD) for symbol in stack[: -MOST_SIDE - 1 : -1]]
    return Bout(strips[0], strips[1], last)


def _aligned(bout: Bout, now: int) -> Grid:
    start = max(0, now + 3 - MOST_SIDE)
    cells, labels = bytearray(), []
    for strip in bout.left, bout.right:
        for x in range(start, start + MOST_SIDE):
            symbol, kind = strip[x] if x < len(strip) else (0, BLANK)
            if x > now and kind != BLANK:
                kind = UNREAD
            elif x == now == bout.last:
                kind = _fate(bout.left[x][0] - bout.right[x][0])
            cells.append(kind)
            labels.append(_spelled(symbol, 3) * (kind != BLANK))

    def why(x: int, _: int) -> Explanation:
        if start + x > bout.last:
            return Explanation("La comparación acaba antes de llegar aquí.")
        return Explanation(_news(bout, start + x))

    title = f"Desde el símbolo {start + 1}" if start else ""
    return Grid(
        MOST_SIDE, bytes(cells), SYMBOLS, title, None, labels, explain=why
    )


def _spelled(symbol: int, room: int = 12) -> str:
    return {OPEN: "[", CLOSE: "]"}.get(symbol) or shorten(str(symbol), room)


def _news(bout: Bout, column: int) -> str:
    (a, one), (b, other) = bout.left[column], bout.right[column]
    if a != b:
        fate = "en orden" if a < b else "al revés"
        if CLOSE in (a, b):
            which = "arriba" if a < b else "abajo"
            return f"La lista de {which} se acaba antes: {fate}."
        sign = "menor" if a < b else "mayor"
        return f"El {_spelled(a)} es {sign} que el {_spelled(b)}: {fate}."
    if a == OPEN and ADDED in (one, other):
        return "Un número contra una lista: lo metemos entre corchetes."
    if column == bout.last:
        return "Empatan de principio a fin."
    news = {OPEN: "Se abren dos listas.", CLOSE: "Se acaban a la vez: empate."}
    return news.get(a, f"{_spelled(a)} y {_spelled(b)}: empate.")


def _so_far(found: list[int], done: int) -> str:
    words = {GOOD: "en orden", BAD: "al revés", TIED: "empate"}
    pairs = enumerate(found[:done], 1)
    return titled("Parejas", (f"{at}: {words[_fate(v)]}" for at, v in pairs))


def _ordered(packets: list[str]) -> list[str]:
    dividers = [f"[[{divider}]]" for divider in DIVIDERS]
    return sorted([*dividers, *packets], key=cmp_to_key(compare))


def _in_order(packets: list[str]) -> str:
    return "\n".join(_ordered(packets))
