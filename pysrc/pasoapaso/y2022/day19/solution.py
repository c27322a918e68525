"""Seguimos siempre por el plan de techo más alto, hasta que ninguno promete.

Todos los recortes son seguros: cada uno deja, al menos, un plan óptimo.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import cycle
from math import prod
from typing import NamedTuple

from pasoapaso import caveats
from pasoapaso.errors import InputError
from pasoapaso.limits import Meter
from pasoapaso.parsing import Line
from pasoapaso.spanish import quote
from pasoapaso.states import last

TEMPLATE = (
    "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore. "
    "Each obsidian robot costs {} ore and {} clay. "
    "Each geode robot costs {} ore and {} obsidian."
)
WORDS = TEMPLATE.lower().split()
SURVIVORS = 3  # Los planos de la parte 2.


class Blueprint(NamedTuple):
    """Los siete números de un plano. Los cuatro `for_…` son de mineral."""

    number: int
    for_ore: int
    for_clay: int
    for_obsidian: int
    clay: int  # La que pide además el robot de obsidiana.
    for_geode: int
    obsidian: int  # La que pide además el de geodas.


def parse(text: str) -> list[Blueprint]:
    """Los planos, palabra a palabra: da igual dónde se partan las líneas."""
    numbers: list[int] = []
    expected, read = cycle(WORDS), 0
    for line in map(Line._make, enumerate(text.split("\n"), 1)):
        for word, wanted in zip(line.text.split(), expected, strict=False):
            read += 1
            if wanted.startswith("{}"):
                digits = Line(line.number, word.removesuffix(wanted[2:]))
                numbers.append(digits.integer(1, 9999))
            elif word != wanted:
                reason = f"esperaba {quote(wanted)}, pero pone {quote(word)}."
                raise line.error(reason)
    if read % len(WORDS):
        raise InputError(
            "el último plano está a medias. ¿Se ha cortado al copiarlo?",
            line.number,
        )
    starts = range(0, len(numbers), 7)
    found = [Blueprint(*numbers[at : at + 7]) for at in starts]
    if any(plan.number != at for at, plan in enumerate(found, 1)):
        caveats.warn("Los planos no van numerados 1, 2, 3… ¿Falta o sobra uno?")
    return found


# Minutos que quedan; robots de mineral, arcilla y obsidiana; existencias de los
# tres, y las geodas que darán hasta el final los robots ya hechos.
State = tuple[int, int, int, int, int, int, int, int]
Recipe = tuple[int, ...]  # Qué robots se fabrican, en orden: del 0 al 3.


def opening(minutes: int) -> State:
    """Un robot de mineral, y nada más."""
    return minutes, 1, 0, 0, 0, 0, 0, 0


def purchases(plan: Blueprint, state: State) -> Iterator[tuple[int, State]]:
    """Cada robot que aún puede servir de algo, y el estado al terminarlo."""
    time, borers, diggers, miners, ore, clay, obsidian, geodes = state
    _, for_ore, for_clay, for_obsidian, of_clay, for_geode, of_obsidian = plan
    most = max(for_clay, for_obsidian, for_geode)
    # Por tipo: si vale la pena, sus precios y los minutos que deben sobrarle.
    offers = (
        (borers < most, for_ore, 0, 0, for_ore + 3),
        (diggers < of_clay, for_clay, 0, 0, 5),
        (diggers and miners < of_obsidian, for_obsidian, of_clay, 0, 3),
        (miners, for_geode, 0, of_obsidian, 1),
    )
    for kind, (is_useful, a, b, c, needed) in enumerate(offers):
        if not is_useful:
            continue
        spent = 1 - min(
            0,
            (ore - a) // borers,
            b and (clay - b) // diggers,
            c and (obsidian - c) // miners,
        )
        if (left := time - spent) >= needed:
            after = (
                left,
                borers + (kind == 0),
                diggers + (kind == 1),
                miners + (kind == 2),
                ore + borers * spent - a,
                clay + diggers * spent - b,
                obsidian + miners * spent - c,
                geodes + left * (kind == 3),
            )
            yield kind, after


def ceiling(plan: Blueprint, state: State) -> int:
    """Las geodas que habría con mineral gratis y una fábrica por robot."""
    time, _, diggers, miners, _, clay, obsidian, geodes = state
    of_clay, of_obsidian = plan.clay, plan.obsidian
    for left in range(time - 1, 0, -1):
        if obsidian >= of_obsidian:
            obsidian -= of_obsidian
            geodes += left
        obsidian += miners
        if clay >= of_clay:
            clay -= of_clay
            miners += 1
        clay += diggers
        diggers += 1
    return geodes


# Por cada hora y plantilla de robots, los almacenes con que se ha llegado.
Seen = dict[tuple[int, ...], list[tuple[int, ...]]]


def is_outdone(state: State, seen: Seen) -> bool:
    """Si otro llegó aquí con al menos lo mismo de todo. Si no, lo apunta."""
    rivals = seen.setdefault(state[:4], [])
    ore, clay, obsidian, geodes = stock = state[4:]
    for a, b, c, d in rivals[-60:]:  # Los últimos, por si son miles.
        if a >= ore and b >= clay and c >= obsidian and d >= geodes:
            return True
    rivals.append(stock)
    return False


Moment = tuple[int, int, Recipe]  # El techo más alto, el récord y su receta.


def search(plan: Blueprint, minutes: int) -> Iterator[Moment]:
    """Un momento por cada estado abierto. En el último, récord es techo."""
    start, record = opening(minutes), 0
    best: Recipe = ()
    seen: Seen = {}
    heap = [(-ceiling(plan, start), start, best)]
    while heap and -heap[0][0] > record:
        top, state, recipe = heappop(heap)
        yield -top, record, best
        for kind, after in purchases(plan, state):
            if after[-1] > record:
                record, best = after[-1], (*recipe, kind)
            if not is_outdone(after, seen):
                promise = ceiling(plan, after)
                if promise > record:
                    heappush(heap, (-promise, after, (*recipe, kind)))
    yield record, record, best


def outcomes(plans: Sequence[Blueprint], minutes: int) -> list[Moment]:
    """Cómo acaba la búsqueda de cada plano."""
    meter = Meter(
        "hay demasiadas maneras de seguir estos planos. Prueba con menos "
        "planos o menos «minutes».",
        budget=150_000,
        usual=3000,
    )
    return [last(meter.watch(search(plan, minutes))) for plan in plans]


def part1(plans: list[Blueprint], *, minutes: int = 24) -> int:
    """La suma de las geodas de cada plano, por su número."""
    found = zip(plans, outcomes(plans, minutes), strict=True)
    return sum(plan.number * geodes for plan, (_, geodes, _) in found)


def part2(plans: list[Blueprint], *, minutes: int = 32) -> int:
    """El producto de las geodas de los tres primeros, o de los que haya."""
    return prod(found[1] for found in outcomes(plans[:SURVIVORS], minutes))
