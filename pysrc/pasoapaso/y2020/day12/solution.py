"""El barco es una posición y una flecha, y girar la flecha es multiplicarla.

Los vectores son números complejos, pero con sus dos partes enteras: el tipo
`complex` de Python usa coma flotante y pierde cifras a partir de 2⁵³.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.states import last

Order = tuple[str, int]  # Una letra y su valor.
Vector = tuple[int, int]  # Cuánto al este y cuánto al norte.
State = tuple[Vector, Vector]  # Dónde está el barco, y su flecha.

COMPASS = {"E": (1, 0), "N": (0, 1), "W": (-1, 0), "S": (0, -1)}

# Adónde va a parar (1, 0) tras girar esos grados a la izquierda.
TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def parse(text: str) -> list[Order]:
    """Las órdenes, una por línea."""
    return [parse_order(line) for line in parsing.lines(text)]


def parse_order(line: parsing.Line) -> Order:
    """La letra y el valor de una orden. Solo se gira en ángulos rectos."""
    letter, digits = line.fields(
        r"([NSEWLRF])(\d{1,100})",
        "una letra (N, S, E, W, L, R o F) y un número de hasta 100 cifras",
    )
    value = int(digits)
    if letter in "LR" and value % 90:
        raise line.error(
            f"un giro debe ser múltiplo de 90°, no de {value}°.", 2
        )
    return letter, value


def advance(start: Vector, step: Vector, times: int) -> Vector:
    """Adónde se llega desde `start` repitiendo ese paso."""
    return start[0] + times * step[0], start[1] + times * step[1]


def multiply(first: Vector, second: Vector) -> Vector:
    """El producto de los complejos x + yi y a + bi."""
    (x, y), (a, b) = first, second
    return x * a - y * b, x * b + y * a


def turn(arrow: Vector, degrees: int) -> Vector:
    """La flecha, girada a la izquierda; con grados negativos, a la derecha."""
    return multiply(arrow, TURNS[degrees % 360])


def voyage(orders: list[Order], arrow: Vector, beacon: bool) -> Iterator[State]:
    """El estado al zarpar y tras cada orden.

    Con `beacon`, N, S, E y W mueven la punta de la flecha, y no el barco.
    """
    ship = 0, 0
    yield ship, arrow
    for letter, value in orders:
        if letter == "F":
            ship = advance(ship, arrow, value)
        elif letter in "LR":
            arrow = turn(arrow, value if letter == "L" else -value)
        elif beacon:
            arrow = advance(arrow, COMPASS[letter], value)
        else:
            ship = advance(ship, COMPASS[letter], value)
        yield ship, arrow


def distance(states: Iterator[State]) -> int:
    """La distancia Manhattan del puerto al barco, al final del viaje."""
    (x, y), _ = last(states)
    return abs(x) + abs(y)


def part1(orders: list[Order]) -> int:
    """A qué distancia acaba el barco si la flecha es su rumbo."""
    return distance(voyage(orders, COMPASS["E"], beacon=False))


def part2(orders: list[Order], *, east: int = 10, north: int = 1) -> int:
    """A qué distancia acaba si la flecha va del barco a la baliza."""
    return distance(voyage(orders, (east, north), beacon=True))
