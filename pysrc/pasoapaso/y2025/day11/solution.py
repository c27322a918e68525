"""En orden topológico, cada aparato pasa su cuenta de caminos a sus salidas.

Al llegar a una parada obligatoria, lo que siga en vuelo ya no pasará por ella:
se tira, y una sola pasada responde a cualquier orden de las paradas.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, takewhile

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution, TooLarge
from pasoapaso.spanish import first_few, number, quote

Graph = dict[str, list[str]]

END = "out"
STOPS = "fft", "dac"
MOST_DEVICES = 20_000


def parse(text: str) -> Graph:
    """Las salidas de cada aparato que tiene su línea."""
    graph: Graph = {}
    expected = "un aparato, dos puntos y sus salidas, como «abc: def ghi»"
    for line in parsing.lines(text):
        device, rest = line.fields(r"([a-z]+):([a-z \t]*)", expected)
        outputs = rest.split()
        if device in graph:
            raise line.error(f"{quote(device)} ya tenía su línea más arriba.")
        if len(set(outputs)) < len(outputs):
            raise line.error("hay una salida repetida.")
        if device == END and outputs:
            raise line.error("«out» es el final, y no puede tener salidas.")
        graph[device] = outputs
    if len(graph) > MOST_DEVICES:
        raise TooLarge(f"hay más de {number(MOST_DEVICES)} aparatos.")
    return graph


def reachable(graph: Graph, start: str) -> Graph:
    """La parte del grafo a la que se llega desde `start`."""
    found, pending = {}, [start]
    while pending:
        if (device := pending.pop()) not in found:
            found[device] = graph.get(device, [])
            pending += found[device]
    return found


def waves(graph: Graph, start: str) -> Iterator[list[str]]:
    """Los aparatos por tandas: cada uno, tras todos los que le envían algo."""
    waiting = Counter(chain.from_iterable(graph.values()))
    wave = [] if waiting[start] else [start]
    while wave:
        yield wave
        outputs, wave = [o for device in wave for o in graph[device]], []
        for output in outputs:
            waiting[output] -= 1
            if not waiting[output]:
                wave.append(output)


def flow(
    graph: Graph, order: Iterable[str], start: str, stops: Collection[str]
) -> dict[str, int]:
    """Cuántos caminos llegan a cada aparato sin saltarse ninguna parada."""
    arrived, flying = {}, {start: 1}
    for device in order:
        arrived[device] = paths = flying.pop(device, 0)
        if device in stops:
            flying.clear()
        for output in graph[device]:
            flying[output] = flying.get(output, 0) + paths
    return arrived


def layered(graph: Graph, start: str) -> tuple[Graph, list[list[str]]]:
    """Lo que se alcanza desde `start` y sus tandas, si no hay ciclos."""
    if start not in graph:
        raise NoSolution(
            f"No hay ninguna línea de «{start}», que es de donde sale esta "
            "parte. El enunciado trae un ejemplo distinto para cada una."
        )
    region = reachable(graph, start)
    layers = list(waves(region, start))
    if sum(map(len, layers)) < len(region):
        raise InputError(
            f"desde «{start}» se entra en un ciclo, y en el puzle los datos "
            "nunca vuelven a un aparato por el que ya pasaron."
        )
    if loose := sorted(set(chain(*graph.values())) - graph.keys() - {END}):
        caveats.warn(
            f"Falta la línea de {first_few(list(map(quote, loose)), 3)}, y ahí "
            "se pierden los caminos. ¿Se ha cortado la entrada al copiarla?"
        )
    return region, layers


def total(arrived: dict[str, int], stops: Collection[str]) -> int:
    """Los caminos del final, si todas las paradas han salido antes que él."""
    before = set(takewhile(END.__ne__, arrived))
    return arrived.get(END, 0) if before.issuperset(stops) else 0


def count(graph: Graph, start: str, stops: Collection[str] = ()) -> int:
    """Los caminos de `start` al final que pasan por todas las paradas."""
    region, layers = layered(graph, start)
    return total(flow(region, chain(*layers), start, stops), stops)


def part1(graph: Graph) -> int:
    """Los caminos desde «you»."""
    return count(graph, "you")


def part2(graph: Graph) -> int:
    """Los caminos desde «svr» que pasan por «fft» y por «dac»."""
    return count(graph, "svr", STOPS)
