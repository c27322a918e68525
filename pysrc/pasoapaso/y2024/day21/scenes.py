"""La cadena de teclados en marcha, y los precios que crecen mando a mando."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Span,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day21 import naive
from pasoapaso.y2024.day21.panels import keypads, names, tariff
from pasoapaso.y2024.day21.program import ARROWS, DOOR, routes
from pasoapaso.y2024.day21.solution import (
    Prices,
    best,
    complexity,
    length,
    price,
    tables,
)

MOST_ROBOTS, MOST_CODES = 2, 10  # Con más, no se ve cada pulsación.
MOST_FRAMES = 390
TAIL = 24  # Las últimas teclas que se ven de cada teclado.


class Moment(NamedTuple):
    """Justo después de una pulsación nuestra."""

    pointed: str  # Nuestra tecla, y la de cada brazo.
    pressed: int  # En cuántos teclados se ha hundido una.
    typed: list[str]  # Lo tecleado hasta ahora en cada uno.


def part1(codes: list[str], *, robots: int = 2) -> Frames:
    """Pulsación a pulsación, si la cadena cabe en la pantalla."""
    if robots > MOST_ROBOTS or len(codes) > MOST_CODES:
        return part2(codes, robots=robots)
    return _typing(codes, robots)


def part2(codes: list[str], *, robots: int = 25) -> Frames:
    """La tabla de precios, con un robot más en cada fotograma."""
    every = list(tables(robots))
    for depth, prices in thin(every, 100):
        total = complexity(codes, prices)
        rows = [[c, number(length(c, prices))] for c in codes[:MOST_CODES]]
        chain = f"Con {count(depth, 'robot')}" if depth else "Sin robots"
        yield Frame(
            f"{chain} en medio, las complejidades suman {number(total)}.",
            [
                tariff(prices, every[depth - 1] if depth else None),
                Table(["Código", "Pulsaciones"], rows),
            ],
            {"Robots": depth, "Suma": total},
            step=depth,
            answer=total if depth == robots else None,
            state=partial(_prices, codes, prices),
        )


def score(codes: list[str]) -> Frames:
    """Una fila por teclado y una columna por pulsación, tecla a tecla."""
    columns: list[str] = []
    for pointed, pressed, typed in _moments(codes[0], 2):
        columns.append(pointed[:pressed].ljust(4))
        if pressed == 4:
            yield Frame(
                f"El {typed[-1][-1]} cuesta {len(columns)} pulsaciones.",
                [_score(columns)],
            )
            columns = []


def rivals(codes: list[str]) -> Frames:
    """Las dos rutas a la primera cifra, cada vez más lejos de nuestra mano."""
    options = routes(DOOR, "A", codes[0][0])
    rows: list[list[Cell]] = []
    for depth, prices in enumerate(tables(5)):
        costs = [price(route, prices) for route in options]
        cells = [
            Span(f"{cost} ✓", "good") if cost < max(costs) else str(cost)
            for cost in costs
        ]
        rows.append([str(depth), *cells])
    table = Table(["Robots en medio", *options], rows)
    yield Frame(f"Pulsaciones nuestras para teclear el {codes[0][0]}.", [table])


def _moments(code: str, robots: int) -> Iterator[Moment]:
    """Se despliega la mejor secuencia, y los brazos la obedecen."""
    keys, pad = code, DOOR
    for prices in reversed(list(tables(robots))):
        keys, pad = "".join(best(keys, pad, prices)), ARROWS
    arms, typed = "A" * (robots + 1), [""] * (robots + 2)
    for key in keys:
        arms = naive.press(arms, key) or arms
        pointed = key + arms
        pressed = len(pointed) - len(pointed[:-1].lstrip("A"))
        typed = [t + pointed[n] * (n < pressed) for n, t in enumerate(typed)]
        yield Moment(pointed, pressed, typed)


def _typing(codes: list[str], robots: int) -> Frames:
    run, total = [], 0
    for code in codes:
        for moment in _moments(code, robots):
            if moment.typed[-1] == code:
                total += len(moment.typed[0]) * int(code[:-1])
            run.append((code, moment, total))
    labels = names(robots)
    for done, (code, (pointed, pressed, typed), total) in thin(
        run, MOST_FRAMES
    ):
        if typed[-1] == code:
            news = f"¡completo! Suma {len(typed[0])} × {int(code[:-1])}"
            news += f", y van {number(total)}"
        elif pressed == len(pointed):
            news = f"la puerta recibe un {pointed[-1]}"
        else:
            arm = "de la puerta" if pressed > robots else f"del robot {pressed}"
            news = f"el brazo {arm} pasa a «{pointed[pressed]}»"
        rows = [
            [label, keys if len(keys) <= TAIL else "…" + keys[1 - TAIL :]]
            for label, keys in zip(labels, typed, strict=True)
        ]
        yield Frame(
            f"{code}, pulsación {len(typed[0])}: {news}.",
            [keypads(pointed, pressed), Table(["", "Tecleado"], rows)],
            {"Código": code, "Pulsación": len(typed[0]), "Suma": total},
            step=done + 1,
            answer=total if done == len(run) - 1 else None,
            state=partial(
                titled, "Lo tecleado, de tu mando a la puerta", typed
            ),
        )


def _score(columns: list[str]) -> Grid:
    keys = [column[row] for row in range(4) for column in columns]
    legend = [Key("", "empty"), Key("Mueve", "muted"), Key("A", "strong")]
    legend.append(Key("Código", "active"))
    kinds = [(key != " ") + (key == "A") for key in keys[:-1]]

    def why(x: int, y: int) -> Explanation:
        if columns[x][y] == " ":
            return Explanation("En este teclado no se pulsa nada ahora.")
        cause = "en todos los de arriba se pulsa A" if y else "la pulsas tú"
        return Explanation(
            f"«{columns[x][y]}» se hunde porque {cause}.",
            [(x, above, "ink") for above in range(y)],
        )

    return Grid(
        len(columns),
        bytes([*kinds, 3]),
        legend,
        labels=[key.strip() for key in keys],
        rows=["Tú", "R1", "R2", "P"],
        explain=why,
    )


def _prices(codes: list[str], prices: Prices) -> str:
    lines = [f"{a} {b}: {cost}" for (a, b), cost in prices.items()]
    lines += [f"{code}: {length(code, prices)}" for code in codes]
    heading = "Pulsaciones por pareja del último mando, y por código"
    return titled(heading, lines)
