"""La suma, línea a línea, y su vuelta a SNAFU, cifra a cifra."""

from functools import partial

from pasoapaso.scenes import (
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
    Point,
    Role,
    Span,
    Table,
    titled,
    window,
)
from pasoapaso.scenes.maps import sketch
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number, signed
from pasoapaso.y2022.day25.program import encode
from pasoapaso.y2022.day25.solution import value

MOST_SIDE = 24
CHANGES = " − 2", " − 1", ", justo", " + 1", " + 2"
LEGEND = [
    Key("Resta dos", "c2", "="),
    Key("Resta una", "pending", "-"),
    Key("", "muted", "0"),
    Key("Suma una", "soft", "1"),
    Key("Suma dos", "strong", "2"),
    Key("", "empty", " "),
]


def part1(numerals: list[str]) -> Frames:
    """Primero se suma, y después se escribe el total."""
    values = list(map(value, numerals))
    total = sum(values)
    answer = encode(total)
    width = min(max(map(len, [answer, *numerals])), MOST_SIDE)
    for line in tally(values):
        near = [numerals[at] if at <= line.at else "" for at in line.near]
        names = [str(at + 1) for at in line.near]
        rows: list[list[Cell]] = [
            ["Esta línea", number(values[line.at])],
            ["Suma", number(line.total)],
        ]
        yield line.frame(
            f"La línea {line.at + 1} vale {number(values[line.at])}.",
            [_sheet(near, "", names, width), Table(["", "En decimal"], rows)],
            partial(_read, values, line.at + 1),
            {"Valor": values[line.at]},
        )._replace(answer=None)
    for done in range(1, len(answer) + 1):
        tail, left = answer[-done:], value(answer[:-done] or "0")
        is_last = done == len(answer)
        yield Frame(
            _division(answer, done) + f" Ya está: {answer}" * is_last,
            [_sheet(near, tail, names, width), _remainders(answer, done)],
            {"Suma": total, "Queda": left, "Cifras": f"«{tail}»"},
            answer=answer if is_last else None,
            state=partial(
                titled, "Lo que queda, y lo ya escrito", [left, tail]
            ),
        )


def hops(numerals: list[str], *, target: int = 89) -> Frames:
    """Cada cifra es un salto por la recta, hacia delante o hacia atrás."""
    numeral = encode(target)
    size = len(numeral)
    stops = [value(numeral[:n].ljust(size, "0")) for n in range(size + 1)]
    marks: list[Mark] = [Link(target, -0.7, target, size - 0.4, "muted")]
    for lane, digit in enumerate(numeral):
        here, there = stops[lane : lane + 2]
        role: Role = "strong" if there >= here else "c2"
        jump = signed(there - here)
        marks += [
            Link(here, lane, there, lane, role, arrow=here != there),
            Point(here, lane, role),
            Label(min(here, there, target), lane, f"«{digit}»: {jump} ", "left")
            if lane
            else Label(there / 2, lane, f"«{digit}»: {jump}", "above"),
        ]
    weights = [(lane, f"× {5 ** (size - 1 - lane)}") for lane in range(size)]
    across = Axis(min(stops), max(stops) * 1.05)
    down = Axis(size - 0.4, -0.7, ticks=weights)
    plot = Plot(across, down, marks, aspect=2.4)
    route = " → ".join(map(number, stops))
    yield Frame(f"«{numeral}» es {number(target)}: {route}.", [plot])


def counting(numerals: list[str]) -> Frames:
    """Los enteros de −12 a 12, que son todos los de dos cifras."""
    texts = [encode(n).rjust(2, "0") for n in range(-12, 13)]
    rows = ["".join(text[place] for text in texts) for place in (0, 1)]

    def why_column(x: int, y: int) -> Explanation:
        high, low = (number(value(digit)) for digit in texts[x])
        return Explanation(
            f"«{texts[x]}»: {high} × 5 + ({low}) = {number(x - 12)}."
        )

    grid = sketch(rows, LEGEND)._replace(
        columns=[number(n) * (n % 5 == 0) for n in range(-12, 13)],
        labels=list("".join(rows)),
        explain=why_column,
    )
    yield Frame(
        "Una columna por número: arriba los cincos, abajo los unos.", [grid]
    )


def _sheet(near: list[str], tail: str, names: list[str], width: int) -> Grid:
    """Unos sumandos, y debajo, lo que llevamos escrito de la suma."""
    rows = [row[-width:].rjust(width) for row in [*near, "", tail]]
    is_cut = any(len(row) > width for row in [*near, tail])
    return sketch(rows, LEGEND)._replace(
        title=f"Las últimas {width} cifras" * is_cut,
        labels=[symbol.strip() for symbol in "".join(rows)],
        rows=[*names, "", "Σ"],
        explain=partial(why, rows),
    )


def _division(answer: str, done: int) -> str:
    before = value(answer[: len(answer) - done + 1])
    digit = value(answer[-done])
    return (
        f"{number(before)} es 5 × {number((before - digit) // 5)}"
        f"{CHANGES[digit + 2]}: escribimos «{answer[-done]}»."
    )


def _remainders(answer: str, done: int) -> Table:
    rows: list[list[Cell]] = []
    for at in window(done, done, 4):
        digit = answer[-1 - at]
        left = number(value(answer[: len(answer) - at]))
        rows.append([left, Span(digit, "active") if at == done - 1 else digit])
    return Table(["Por escribir", "Cifra"], rows)


def _read(values: list[int], done: int) -> str:
    return titled("El valor de cada línea, en decimal", values[:done])


def why(rows: list[str], x: int, y: int) -> Explanation:
    """Lo que aporta una cifra a su número."""
    place = len(rows[y]) - 1 - x
    if rows[y][x] == " ":
        return Explanation(
            f"En esta columna, cada unidad pesa {number(5**place)}."
        )
    digit = value(rows[y][x])
    return Explanation(
        f"«{rows[y][x]}» vale {number(digit)}. Con {count(place, 'cifra')} "
        f"a su derecha, pesa {number(5**place)} y aporta "
        f"{number(digit * 5**place)}."
    )
