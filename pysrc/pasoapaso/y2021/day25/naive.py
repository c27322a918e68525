"""El primer intento: cada coche mira si tiene libre la casilla de delante."""

from itertools import count

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day25.solution import City

Place = tuple[int, int]  # Columna y fila.
Cars = frozenset[Place]

EAST, SOUTH = (1, 0), (0, 1)


def find(city: City, symbol: str) -> Cars:
    """Las casillas que tienen ese símbolo."""
    return frozenset(
        (x, y)
        for y, row in enumerate(city)
        for x, found in enumerate(row)
        if found == symbol
    )


def advance(city: City, cars: Cars, others: Cars, heading: Place) -> Cars:
    """Dónde quedan esos coches cuando avanzan los que tienen hueco."""
    (dx, dy), width, height = heading, len(city[0]), len(city)
    occupied = cars | others

    def destination(car: Place) -> Place:
        ahead = (car[0] + dx) % width, (car[1] + dy) % height
        return car if ahead in occupied else ahead

    return frozenset(map(destination, cars))


def step(city: City, east: Cars, south: Cars) -> tuple[Cars, Cars]:
    """Primero los que van al este; después, con el mapa nuevo, los del sur."""
    east = advance(city, east, south, EAST)
    return east, advance(city, south, east, SOUTH)


def part1(city: City) -> int:
    """El número del primer paso en que nadie se mueve."""
    hare = tortoise = find(city, ">"), find(city, "v")
    usual, cost = 4 * len(city), 8 * sum(map(len, hare)) + 100
    for done in count(1):
        afford("Ir coche a coche", operations=cost * max(done, usual))
        progress.report(done, max(usual, done + 1))
        before, hare = hare, step(city, *hare)
        if hare == before:
            break
        # Si hay un ciclo, la liebre acaba doblando a la tortuga.
        if done % 2 == 0:
            tortoise = step(city, *tortoise)
        if hare == tortoise:
            raise NoSolution("El tráfico se repite: nunca se paran todos.")
    return done
