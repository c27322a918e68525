"""El primer intento: recorrer todas las rutas, una por una."""

from collections.abc import Iterator
from itertools import takewhile

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day12.model import END, START, Cave, Caves

Route = list[Cave]


def walks(caves: Caves, spare: int) -> Iterator[Route]:
    """Todos los recorridos legales desde la entrada, acaben donde acaben."""
    pending = [([START], spare)]
    while pending:
        route, spare = pending.pop()
        yield route
        if route[-1] == END:
            continue
        for cave in caves[route[-1]]:
            if cave == START or is_idle(route, cave):
                continue
            if cave.isupper() or cave not in route:
                pending.append(([*route, cave], spare))
            elif spare:
                pending.append(([*route, cave], spare - 1))


def is_idle(route: Route, cave: Cave) -> bool:
    """Si sería volver a una cueva grande sin haber pisado ninguna pequeña."""
    return cave in takewhile(str.isupper, reversed(route))


def count_routes(caves: Caves, spare: int) -> int:
    """Cuántos de los recorridos terminan en la salida."""
    endless = {
        cave
        for cave, near in caves.items()
        if cave.isupper() and any(map(str.isupper, near))
    }
    total = 0
    for done, route in enumerate(walks(caves, spare)):
        if done % 1024 == 0:
            afford("Recorrer todas las rutas", operations=40 * done)
            progress.report(done, done + 300_000)
        if route[-1] == END:
            if not endless.isdisjoint(route):
                raise NoSolution("Una ruta se puede alargar sin fin.")
            total += 1
    return total


def part1(caves: Caves) -> int:
    """Cuántas rutas hay que no repiten ninguna cueva pequeña."""
    return count_routes(caves, 0)


def part2(caves: Caves) -> int:
    """Cuántas hay si se puede repetir una cueva pequeña, una sola vez."""
    return count_routes(caves, 1)
