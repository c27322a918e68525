"""El espacio entero es un solo entero, con un bit por cubo.

Los vecinos no se visitan: se suman eje a eje, de tres en tres, y cada suma
vale para todos los cubos a la vez.
"""

from collections.abc import Iterator
from itertools import accumulate
from operator import mul

from pasoapaso import progress
from pasoapaso.bits import Board, full_adder
from pasoapaso.states import last
from pasoapaso.y2020.day17.model import Seed

# Una cuenta por cubo, en binario: los unos, los doses y los cuatros.
# De cinco en adelante solo sabemos que son demasiados.
Crowd = tuple[Board, Board, Board]


def add_three(a: Crowd, b: Crowd, c: Crowd) -> Crowd:
    """La suma de tres cuentas; donde no cabe, se queda en 5 o en 7."""
    ones, carry = full_adder(a[0], b[0], c[0])
    twos, four = full_adder(a[1], b[1], c[1])
    fours, eight = full_adder(a[2], b[2], c[2])
    fours, another_eight = full_adder(fours, four, twos & carry)
    overflow = eight | another_eight
    return ones | overflow, twos ^ carry, fours | overflow


def widen(crowd: Crowd, stride: int) -> Crowd:
    """Cada cuenta más sus dos contiguas en un eje, un paso más allá."""
    ones, twos, fours = crowd
    once = ones << stride, twos << stride, fours << stride
    twice = ones << 2 * stride, twos << 2 * stride, fours << 2 * stride
    return add_three(crowd, once, twice)


def rule(alive: Board, crowd: Crowd) -> Board:
    """Vive quien cuenta 3, o quien ya vivía y cuenta 4, él incluido."""
    ones, twos, fours = crowd
    three, four = ones & twos, alive & fours
    return (three ^ (three & fours)) | (four ^ (four & (ones | twos)))


def step(alive: Board, strides: list[int]) -> Board:
    """El ciclo siguiente, corrido un paso en cada eje."""
    crowd = alive, 0, 0
    for stride in strides:
        crowd = widen(crowd, stride)
    return rule(alive << sum(strides), crowd)


def spaces(seed: Seed, dimensions: int, cycles: int) -> Iterator[Board]:
    """El espacio al empezar y después de cada ciclo."""
    sides = seed.sides(dimensions, cycles)
    strides = [1, *accumulate(sides[:-1], mul)]
    yield (alive := seed.board(stride=sides[0]))
    for _ in range(cycles):
        yield (alive := step(alive, strides))


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    states = progress.follow(spaces(seed, dimensions, cycles), cycles)
    return last(states).bit_count()


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
