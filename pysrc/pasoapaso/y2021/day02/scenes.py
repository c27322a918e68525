"""El viaje de perfil: a escalones en la parte 1, y en rampas en la 2."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    spread,
    thin,
)
from pasoapaso.spanish import number
from pasoapaso.y2021.day02 import solution
from pasoapaso.y2021.day02.solution import Command, State, course

MOST_FRAMES = 130
SMALL = 30  # Hasta este tamaño se distingue cada unidad del dibujo.


class Voyage:
    """Los momentos que se dibujan, y unos ejes en los que caben todos."""

    def __init__(self, commands: list[Command]) -> None:
        self.commands = commands
        kept = spread(course(commands), MOST_FRAMES)
        self.steps = [step for step, _ in kept]
        self.states = [state for _, state in kept]
        xs, aims, depths = zip(*self.states, strict=True)
        self.across = Axis(0, max(*xs, 1), "Avance")
        self.aims, self.depths = _downwards(aims), _downwards(depths)
        sizes = xs[-1], len(commands), self.depths.low - self.depths.high
        self.small = max(sizes) <= SMALL

    def moments(self) -> Iterator[tuple[int, int, State]]:
        """Cada paso que se cuenta, su lugar en el dibujo y su estado."""
        for step, state in thin(course(self.commands), MOST_FRAMES):
            yield step, bisect_left(self.steps, step), state

    def order(self, step: int) -> str:
        """La orden que lleva a ese paso."""
        word, amount = self.commands[step - 1]
        return f"Orden {number(step)}, «{word} {amount}»"

    def stairs(self, at: int, label: str, shaded: bool = False) -> Plot:
        """El número que mueven «down» y «up», a lo largo del avance."""
        states = self.states[: at + 1]
        points = [(x, aim) for x, aim, _ in states]
        marks: list[Mark] = []
        for before, after in pairwise(states if shaded else ()):
            run, drop = after[0] - before[0], after[2] - before[2]
            if run and drop:
                box = before[0], 0, after[0], drop / run
                marks.append(Rect(*box, "soft"))
                if self.small:
                    marks.append(Rect(*box, "muted", number(drop), True))
        marks += Path(points, "strong"), Path(points[-2:], "active")
        marks.append(Point(*points[-1], "active"))
        down = self.aims._replace(label=label)
        return Plot(self.across, down, marks, aspect=1.6 if shaded else 2.4)

    def ramps(self, at: int) -> Plot:
        """La profundidad, con una flecha que apunta adonde mira la proa."""
        points = [(x, depth) for x, _, depth in self.states[: at + 1]]
        x, aim, depth = self.states[at]
        marks: list[Mark] = [Path(points, "strong")]
        if self.small and at and points[-2][0] < x:
            marks += _treads(self.states[at - 1], x)
        else:
            marks += self._nose(x, aim, depth)
        marks.append(Point(x, depth, "active"))
        down = self.depths._replace(label="Profundidad")
        return Plot(self.across, down, marks, aspect=1.6)

    def _nose(self, x: int, aim: int, depth: int) -> list[Mark]:
        """La flecha, recortada para no salirse de los ejes."""
        reach = min(self.across.high / 6, self.across.high - x)
        if aim:
            edge = self.depths.low if aim > 0 else self.depths.high
            reach = min(reach, (edge - depth) / aim)
        if reach <= 0:
            return []
        return [
            Link(x, depth, x + reach, depth + aim * reach, "active", "", True)
        ]


def _downwards(values: Sequence[int]) -> Axis:
    return Axis(max(*values, 1), min(values))


def _treads(start: State, end: int) -> list[Mark]:
    """Un avance, desmenuzado: una unidad al frente y `aim` hacia abajo."""
    x, aim, depth = start
    marks: list[Mark] = [Link(x, depth, end, depth + aim * (end - x), "active")]
    for left in range(x, end if aim else x):
        top = depth + aim * (left - x)
        corners = [(left, top), (left + 1, top), (left + 1, top + aim)]
        marks.append(Path(corners, "plain"))
        marks.append(Label(left + 1, top + aim / 2, number(aim), "right"))
    return marks


def _ending(x: int, depth: int, answer: int) -> str:
    return f" Al final, {number(x)} × {number(depth)} = {number(answer)}."


def part1(commands: list[Command]) -> Frames:
    """Cada orden mueve en una sola dirección."""
    voyage = Voyage(commands)
    for step, at, (x, depth, _) in voyage.moments():
        caption = "Salimos de la superficie."
        if step:
            place = f"avance {number(x)} y profundidad {number(depth)}"
            caption = f"{voyage.order(step)}: {place}."
        answer = solution.part1(commands) if step == len(commands) else None
        if answer is not None:
            caption += _ending(x, depth, answer)
        stats = {"Orden": step, "Avance": x, "Profundidad": depth}
        panels = [voyage.stairs(at, "Profundidad")]
        yield Frame(caption, panels, stats, step, answer)


def part2(commands: list[Command]) -> Frames:
    """La escalera de la parte 1 es ahora la pendiente del viaje."""
    voyage = Voyage(commands)
    for step, at, (x, aim, depth) in voyage.moments():
        caption = "Salimos de la superficie, en horizontal."
        if step:
            effect = _effect(commands[step - 1], aim)
            caption = f"{voyage.order(step)}: {effect}."
        answer = solution.part2(commands) if step == len(commands) else None
        if answer is not None:
            caption += _ending(x, depth, answer)
        stats = {
            "Orden": step,
            "Avance": x,
            "Inclinación": aim,
            "Profundidad": depth,
        }
        panels = voyage.ramps(at), voyage.stairs(at, "Inclinación", shaded=True)
        yield Frame(caption, panels, stats, step, answer)


def _effect(command: Command, aim: int) -> str:
    word, amount = command
    if word != "forward":
        return f"sin movernos, la inclinación pasa a {number(aim)}"
    if not aim:
        return "con inclinación 0, ni subimos ni bajamos"
    return (
        f"con inclinación {number(aim)}, {'bajamos' if aim > 0 else 'subimos'} "
        f"{number(amount)} × {number(abs(aim))} = {number(amount * abs(aim))}"
    )
