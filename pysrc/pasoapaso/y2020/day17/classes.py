"""Un tablero por cada clase de cortes iguales, en cualquier dimensión.

Al empezar, todas las coordenadas extra valen 0, y la regla no distingue un eje
de otro ni un sentido del contrario. Así que dos cortes son idénticos si sus
coordenadas solo se diferencian en los signos y en el orden.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import comb, factorial, prod

from pasoapaso import progress
from pasoapaso.bits import Board
from pasoapaso.states import last
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.space import Crowd, add_three, rule, widen

Class = tuple[int, ...]  # Unas coordenadas extra, sin signo y en orden.
World = dict[Class, Board]  # Solo las clases en las que vive alguien.
Sums = dict[Class, Crowd]  # La clave son las coordenadas aún sin sumar.

NOBODY: Crowd = 0, 0, 0


def class_of(coordinates: Iterable[int]) -> Class:
    """La clase del corte que tiene esas coordenadas extra."""
    return tuple(sorted(map(abs, coordinates)))


def copies(kind: Class) -> int:
    """Cuántos cortes hay en la clase: sus órdenes, por sus signos."""
    repeats = prod(map(factorial, Counter(kind).values()))
    signs = 1 << (len(kind) - kind.count(0))
    return factorial(len(kind)) // repeats * signs


def census(world: World) -> int:
    """Cuántos cubos viven en todo el espacio."""
    return sum(copies(k) * board.bit_count() for k, board in world.items())


def sum_axis(sums: Sums, target: int) -> Sums:
    """Las cuentas tras sumar un eje más, vistas desde `target` en ese eje."""
    terms: dict[Class, list[Crowd]] = defaultdict(list)
    for kind, crowd in sums.items():
        for near in abs(target - 1), target, target + 1:
            if near in kind:
                at = kind.index(near)
                rest = kind[:at] + kind[at + 1 :]
                # Los destinos ya no bajan: lo que quede atrás no hará falta.
                if not rest or rest[0] >= target - 1:
                    terms[rest].append(crowd)
    return {
        rest: add_three(*[*found, NOBODY][:3]) if found[1:] else found[0]
        for rest, found in terms.items()
    }


def sweep(sums: Sums, chosen: Class = ()) -> Iterator[tuple[Class, Crowd]]:
    """Cada clase con algún vecino que empieza por `chosen`, y sus cuentas."""
    if () in sums:
        yield chosen, sums[()]
    elif sums:
        farthest = max(kind[0] for kind in sums) + 1
        for target in range(max(chosen, default=0), farthest + 1):
            yield from sweep(sum_axis(sums, target), (*chosen, target))


def step(world: World, stride: int) -> Iterator[tuple[Class, Board]]:
    """Los tableros del ciclo siguiente, corridos un paso en x y en y."""
    flat = {k: widen(widen((b, 0, 0), 1), stride) for k, b in world.items()}
    for kind, crowd in sweep(flat):
        yield kind, rule(world.get(kind, 0) << (1 + stride), crowd)


def how_many(dimensions: int, cycle: int) -> int:
    """Cuántas clases puede haber alcanzado la vida en ese ciclo."""
    return comb(dimensions - 2 + cycle, cycle)


def worlds(seed: Seed, dimensions: int, cycles: int) -> Iterator[World]:
    """El espacio al empezar y después de cada ciclo."""
    width, _ = seed.sides(2, cycles)
    sizes = [how_many(dimensions, cycle + 1) for cycle in range(cycles)]
    done, total = 0, sum(sizes)
    board = seed.board(stride=width)
    world = {(0,) * (dimensions - 2): board} if board else {}
    yield world
    for size in sizes:
        boards, world = step(world, width), {}
        for visited, (kind, board) in enumerate(boards, done):
            progress.report(visited, total)
            if board:
                world[kind] = board
        done += size
        yield world


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    return census(last(worlds(seed, dimensions, cycles)))


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
