"""Las parejas van saliendo de la pila, y cada una decide dos cifras."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import Frame, Frames, Plot, thin, titled
from pasoapaso.spanish import number
from pasoapaso.y2021.day24.figures import columns, growth, registers, trace
from pasoapaso.y2021.day24.panels import (
    CLOSED,
    MOST_COLUMNS,
    MOST_LEVELS,
    NOW,
    WAITING,
    Bar,
    around,
    equation,
    name,
    pushed,
    rulers,
    signed,
    skyline,
)
from pasoapaso.y2021.day24.solution import (
    Pair,
    Pick,
    Program,
    extreme,
    options,
    pairs,
)
from pasoapaso.y2021.day24.template import Block

__all__ = [
    "columns",
    "growth",
    "pairing",
    "part1",
    "part2",
    "registers",
    "trace",
]


class Nesting:
    """Las parejas de un programa, y el piso de la pila que ocupa cada una."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.pair: dict[int, Pair] = {}
        with suppress(NoSolution):  # Se dibuja también lo que queda abierto.
            for pair in pairs(blocks):
                self.pair[pair.first] = self.pair[pair.second] = pair
        moves = [1 if block.divisor == 1 else -1 for block in blocks]
        self.heights = list(accumulate(moves))
        self.depth = max(self.heights)

    def closed_by(self, at: int) -> Pair | None:
        """La pareja que cierra ese bloque, si es de los que desapilan."""
        return None if self.blocks[at].divisor == 1 else self.pair[at]

    def caption(self, at: int) -> str:
        """Lo que hace ese bloque con la pila."""
        block = self.blocks[at]
        if not (pair := self.closed_by(at)):
            return f"El bloque {name(at)} apila {self.value(at)}."
        return (
            f"El bloque {name(at)} desapila {self.value(pair.first)} y le suma "
            f"{number(block.check)}: hace falta que {equation(pair)}."
        )

    def value(self, at: int) -> str:
        """Lo que apila ese bloque: «B + 9»."""
        return f"{name(at)} {signed(self.blocks[at].offset)}"

    def as_text(self, at: int, digits: dict[int, int]) -> str:
        """La pila tras ese bloque, y lo que ya se sabe de las cifras."""
        stack: list[str] = []
        rules = []
        for block in range(at + 1):
            if pair := self.closed_by(block):
                stack.pop()
                rules.append(equation(pair))
            else:
                stack.append(self.value(block))
        known = (
            f"{name(n)} = {digits[n] if self.is_closed(n, at) else '?'}"
            for n in range(len(self.blocks))
        )
        return "\n\n".join(
            [
                titled("La pila (z en base 26), del fondo a la cima", stack),
                titled("Las condiciones", rules),
                titled("Las cifras, de izquierda a derecha", known),
            ]
        )

    def is_closed(self, block: int, at: int) -> bool:
        """Si la pareja de `block` ya se ha cerrado en el bloque `at`."""
        return block in self.pair and self.pair[block].second <= at

    def draw(self, at: int, digits: dict[int, int], done: bool = False) -> Plot:
        """La historia de la pila hasta ese bloque."""
        size = len(self.blocks)
        shown, levels = around(size, self.depth, at, self.heights[at])
        bars = self._bars(at, shown, levels, done)
        plot = skyline(bars, digits, shown, levels, [NOW, WAITING, CLOSED])
        if size > MOST_COLUMNS or self.depth > MOST_LEVELS:
            return plot._replace(title="Solo los bloques y pisos cercanos")
        return plot

    def _bars(
        self, at: int, shown: range, levels: range, done: bool
    ) -> Iterator[Bar]:
        for first in range(at + 1):
            level = self.heights[first] - 1
            if level not in levels or self.blocks[first].divisor != 1:
                continue
            pair = self.pair.get(first)
            if pair and pair.second <= at:
                last, label, key = pair.second, equation(pair), CLOSED
                now = last == at and not done
            else:
                last, label, key = at, self.value(first), WAITING
                now = first == at
            if len(shown) > 8 and last - first < 3:
                label = label.replace(" ", "") if last > first else name(first)
            yield Bar(first, last, level, label, (NOW if now else key).role)


def pairing(program: Program) -> Frames:
    """La pila con letras en vez de cifras: salen las ecuaciones."""
    nesting = Nesting(program.blocks)
    for at in range(len(program.blocks)):
        yield Frame(nesting.caption(at), [nesting.draw(at, {})])


def part1(program: Program) -> Frames:
    """Cada pareja, lo más alta que puede."""
    return _choose(program.blocks, max, "mayor")


def part2(program: Program) -> Frames:
    """Cada pareja, lo más baja que puede."""
    return _choose(program.blocks, min, "menor")


def _choose(blocks: list[Block], pick: Pick, goal: str) -> Frames:
    nesting = Nesting(blocks)
    drawn = {at for at, _ in thin(blocks, 200)}
    digits: dict[int, int] = {}
    valid = 1
    for at, block in enumerate(blocks):
        caption, table = nesting.caption(at), pushed(at, block.offset)
        if pair := nesting.closed_by(at):
            fitting = options(pair)
            chosen, valid = pick(fitting), valid * len(fitting)
            digits[pair.first], digits[at] = chosen, chosen + pair.gap
            caption += f" La {goal} opción es {chosen} y {digits[at]}."
            table = rulers(pair, fitting, chosen)
        if at in drawn:
            stats: dict[str, int | str] = {
                "Bloque": name(at),
                "Altura": nesting.heights[at],
                "Condición": equation(pair) if pair else "",
            }
            panels = nesting.draw(at, digits), table
            state = partial(nesting.as_text, at, digits)
            yield Frame(caption, panels, stats, at, state=state)
    answer = extreme(blocks, pick)
    result = f"es {answer}" if len(blocks) <= 30 else "está completo"
    yield Frame(
        f"La pila queda vacía, y z en 0. El {goal} número válido {result}.",
        [nesting.draw(len(blocks) - 1, digits, done=True), table],
        stats={"Números válidos": valid if valid < 10**21 else number(valid)},
        step=len(blocks),
        answer=answer,
        state=state,
    )
