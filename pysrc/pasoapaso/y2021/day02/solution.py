"""Un solo recorrido sirve para las dos partes.

«down» y «up» mueven el mismo número en ambas: en la primera es la profundidad
y en la segunda, la pendiente con la que se avanza.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.states import last

Command = tuple[str, int]  # La palabra y la cantidad.
State = tuple[int, int, int]  # El avance, la inclinación y la profundidad.

PATTERN = rf"(forward|down|up) +(\d{{1,{MAX_DIGITS}}})"
EXPECTED = "«forward», «down» o «up» y un número sin signo, como «down 4»"


def parse(text: str) -> list[Command]:
    """Una orden por línea. Se repiten mucho, y cada una se lee una sola vez."""
    lines = parsing.lines(text)
    known: dict[str, Command] = {}
    for line in lines:
        if line.text not in known:
            word, amount = line.fields(PATTERN, EXPECTED)
            known[line.text] = word, int(amount)
    return [known[line.text] for line in lines]


def course(commands: list[Command]) -> Iterator[State]:
    """El estado al empezar, y después de cada orden."""
    x = aim = depth = 0
    yield x, aim, depth
    for word, amount in commands:
        if word == "forward":
            x += amount
            depth += aim * amount
        elif word == "down":
            aim += amount
        else:
            aim -= amount
        yield x, aim, depth


def part1(commands: list[Command]) -> int:
    """Avance por profundidad, si «down» y «up» nos mueven en vertical."""
    x, aim, _ = last(course(commands))
    return x * aim


def part2(commands: list[Command]) -> int:
    """Avance por profundidad, si «down» y «up» solo nos inclinan."""
    x, _, depth = last(course(commands))
    return x * depth
