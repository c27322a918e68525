"""Las pilas, con el bloque que acaba de viajar y el hueco que ha dejado."""

from collections.abc import Iterator
from functools import partial

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Table,
    budget,
    thin,
    unlisted,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day05.model import Cargo, Move, drawn, order
from pasoapaso.y2022.day05.program import carry
from pasoapaso.y2022.day05.solution import Place, origin, tops

MOST_SIDE = 14
AIR, CRATE, LIT, GONE, HIDDEN = range(5)
LEGEND = [
    Key("", "empty"),
    Key("Caja", "soft"),
    Key("Recién llegada", "active"),
    Key("De dónde salió", "muted"),
    Key("", "plain"),
]
TOPS = [
    *LEGEND[:LIT],
    Key("Arriba del todo", "strong"),
    *unlisted(LEGEND[GONE:]),
]
FOLLOWED = [*LEGEND[:LIT], Key("La que seguimos", "active")]

Slot = tuple[str, int]  # Lo que lleva escrito una casilla, y su byte.


def part1(cargo: Cargo) -> Frames:
    """Cada bloque llega del revés."""
    return _unloading(cargo, flips=True)


def part2(cargo: Cargo) -> Frames:
    """Cada bloque llega como salió."""
    return _unloading(cargo, flips=False)


def columns(cargo: Cargo) -> Frames:
    """El dibujo, carácter a carácter."""
    rows = drawn(cargo.stacks).split("\n")
    width = len(rows[0])
    legend = [Key("", "empty"), Key("Una de cada cuatro columnas", "soft")]

    def why(x: int, y: int) -> Explanation:
        if x % 4 != 1:
            return Explanation(f"La columna {x} es adorno: nos la saltamos.")
        text = f"{x} = 4 × {x // 4} + 1: es la columna de la pila {x // 4 + 1}."
        return Explanation(text)

    grid = Grid(
        width,
        bytes(x % 4 == 1 for x in range(width)) * len(rows),
        legend,
        labels=[symbol.strip() for symbol in "".join(rows)],
        columns=[str(x) for x in range(width)],
        explain=why,
    )
    yield Frame("Las letras están en las columnas 1, 5, 9…", [grid])


def rewind(cargo: Cargo, *, stack: int = 1) -> Frames:
    """La caja que acaba en lo alto de esa pila, de la última orden atrás."""
    states = list(_states(cargo, True, set(range(len(cargo.moves) + 1))))
    place, height = (stack - 1, 0), _height(cargo)
    news = "Al final"
    for done, stacks in reversed(states):
        at, depth = place
        piles = [[("?" if done else c, CRATE) for c in s] for s in stacks]
        piles[at][-1 - depth] = piles[at][-1 - depth][0], LIT
        where = f"pila {at + 1}, con {count(depth, 'caja')} encima"
        name = "" if done else f" Es la {stacks[at][-1 - depth]}."
        grid = _grid(piles, height, FOLLOWED)
        yield Frame(f"{news}: {where}.{name}", [grid])
        if done:
            place = origin(place, [cargo.moves[done - 1]], flips=True)
            news = f"Antes de «{order(cargo.moves[done - 1])}»"


def _states(
    cargo: Cargo, flips: bool, wanted: set[int]
) -> Iterator[tuple[int, list[str]]]:
    """Las pilas tras esas cantidades de órdenes."""
    stacks = list(map(list, cargo.stacks))
    yield 0, cargo.stacks
    for done, move in enumerate(cargo.moves, start=1):
        carry(stacks, move, flips)
        if done in wanted:
            yield done, list(map("".join, stacks))


def _unloading(cargo: Cargo, flips: bool) -> Frames:
    moves, height = cargo.moves, _height(cargo)
    lifted = sum(amount for amount, _, _ in moves)
    afford("Dibujar tantas cajas en el aire", operations=lifted)
    most = budget(260, 10 * sum(cargo.heights))
    wanted = {done for done, _ in thin(range(len(moves) + 1), most)}
    for done, stacks in _states(cargo, flips, wanted):
        piles = [[(letter, CRATE) for letter in stack] for stack in stacks]
        caption, marks = "Las pilas, antes de empezar.", []
        if done:
            amount, source, target = moves[done - 1]
            block = stacks[target][-amount:]
            was = block[::-1] if flips else block
            piles[target][-amount:] = [(letter, LIT) for letter in block]
            piles[source] += [(letter, GONE) for letter in was]
            marks = [Link(source, 0, target, 0, "active", arrow=True)]
            caption = f"Orden {number(done)}: {_told(moves[done - 1], flips)}."
        explain = partial(why, cargo, flips, done, piles, height)
        grid = _grid(piles, height, LEGEND)
        frame = Frame(
            caption,
            [grid._replace(marks=marks, explain=explain), _list(moves, done)],
            {"Orden": done, "Cimas": "".join(s[-1:] or "·" for s in stacks)},
            step=done,
            state=partial(drawn, stacks),
        )
        yield frame
    piles = [
        [(c, LIT if at == len(s) else CRATE) for at, c in enumerate(s, 1)]
        for s in stacks
    ]
    explain = partial(why, cargo, flips, done, piles, height)
    grid = _grid(piles, height, TOPS)._replace(explain=explain)
    answer = tops(cargo, flips)
    yield frame._replace(
        caption=f"La grúa ha terminado. Por arriba se lee {answer}.",
        panels=[grid, frame.panels[1]],
        answer=answer,
    )


def _told(move: Move, flips: bool) -> str:
    amount, source, target = move
    how = ", de una en una" if flips else ", todas juntas"
    route = f"de la pila {source + 1} a la {target + 1}"
    return f"{count(amount, 'caja')} {route}{how * (amount > 1)}"


def _height(cargo: Cargo) -> int:
    """Las filas en que cabe la pila más alta que llega a haber."""
    heights = list(map(len, cargo.stacks))
    tallest = max(heights)
    for amount, source, target in cargo.moves:
        heights[source] -= amount
        heights[target] += amount
        tallest = max(tallest, heights[target])
    return min(tallest, MOST_SIDE)


def _grid(piles: list[list[Slot]], height: int, legend: list[Key]) -> Grid:
    """De una pila demasiado alta se ve la cima, sobre la cuenta del resto."""
    shown = [
        [(f"+{len(pile) - height + 1}", HIDDEN), *pile[1 - height :]]
        if len(pile) > height
        else pile
        for pile in piles
    ]
    slots = [
        pile[level] if level < len(pile) else ("", AIR)
        for level in range(height, -1, -1)
        for pile in shown
    ]
    return Grid(
        len(piles),
        bytes(byte for _, byte in slots),
        legend,
        labels=[label for label, _ in slots],
        columns=[str(at + 1) for at in range(len(piles))],
    )


def _list(moves: list[Move], done: int) -> Table:
    near = window(len(moves), done - 1, 5)
    rows = [[str(n + 1), order(moves[n]), "◂" * (n + 1 == done)] for n in near]
    return Table(["", "Orden", ""], rows)


def why(
    cargo: Cargo,
    flips: bool,
    done: int,
    piles: list[list[Slot]],
    height: int,
    x: int,
    y: int,
) -> Explanation:
    """Dónde estaba al principio la caja de esa casilla."""
    hidden = max(len(piles[x]) - height, 0)
    level = height - y + hidden
    size = sum(byte != GONE for _, byte in piles[x])
    if hidden and y == height:
        return Explanation(f"Aquí van {hidden + 1} pisos que no caben.")
    if level >= len(piles[x]):
        return Explanation(f"La pila {x + 1} tiene {count(size, 'caja')}.")
    letter, byte = piles[x][level]
    if byte == GONE:
        return Explanation(f"Aquí estaba la {letter} antes de esta orden.")
    place: Place = x, size - 1 - level
    stack, depth = origin(place, cargo.moves[:done], flips)
    return Explanation(
        f"Esta {letter} tiene {count(place[1], 'caja')} encima. Empezó en la "
        f"pila {stack + 1}, con {depth or 'ninguna'}."
    )
