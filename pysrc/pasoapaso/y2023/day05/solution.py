"""Un mapa es una escalera: entre dos cortes, suma lo mismo a todo número.

Los tramos se funden tras cada mapa, para que no se multipliquen si se pisan.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, number, quote
from pasoapaso.states import last
from pasoapaso.y2023.day05.program import Rule, Span

FIRST, LAST = "seed", "location"


class Stairs(NamedTuple):
    """`shifts[i]` se suma entre `cuts[i - 1]`, incluido, y `cuts[i]`."""

    cuts: list[int]
    shifts: list[int]


class Almanac(NamedTuple):
    """Las semillas, y los mapas que llevan de cada categoría a la siguiente."""

    seeds: list[int]
    names: list[str]
    maps: list[Stairs]


def parse(text: str) -> Almanac:
    """El almanaque, si sus mapas se encadenan de la semilla a la parcela."""
    first, *blocks = parsing.blocks(text)
    first[0].fields(r"seeds: .+", "«seeds:» y los números de las semillas")
    line = parsing.single(first, "las semillas")
    # Con espacios en vez del rótulo, un error señala la columna verdadera.
    seeds = line._replace(text=line.text.replace("seeds:", " " * 6, 1))
    almanac = Almanac(seeds.integers(" "), [FIRST], [])
    for title, *rows in blocks:
        source, target = title.fields(
            r"([a-z]+)-to-([a-z]+) map:", "un título como «seed-to-soil map:»"
        )
        if source != almanac.names[-1]:
            raise title.error(
                f"aquí tocaba el mapa que sale de {quote(almanac.names[-1])}."
            )
        almanac.names.append(target)
        almanac.maps.append(_map(rows))
    if almanac.names[-1] != LAST:
        raise InputError(
            f"el almanaque acaba en {quote(almanac.names[-1])}, y tiene que "
            f"llegar a «{LAST}». ¿Se ha cortado al copiarlo?"
        )
    return almanac


def _map(rows: parsing.Block) -> Stairs:
    rules = sorted((_rule(line), line) for line in rows)
    for ((_, stop, _), earlier), ((start, _, _), line) in pairwise(rules):
        if start < stop:
            raise line.error(
                f"esta regla y la de la línea {earlier.number} se disputan el "
                f"número {number(start)}."
            )
    return staircase(rule for rule, _ in rules)


def _rule(line: parsing.Line) -> Rule:
    values = line.integers(" ")
    if len(values) != 3 or not values[2]:
        raise line.error(
            "esperaba tres números: destino, origen y una longitud mayor que 0."
        )
    to, start, size = values
    return start, start + size, to - start


def staircase(rules: Iterable[Rule]) -> Stairs:
    """Las reglas, ya ordenadas, con un peldaño que suma 0 en cada hueco."""
    cuts: list[int] = []
    shifts = [0]
    for start, stop, shift in rules:
        if cuts and cuts[-1] == start:
            del cuts[-1], shifts[-1]
        cuts += start, stop
        shifts += shift, 0
    return Stairs(cuts, shifts)


def journey(seed: int, maps: list[Stairs]) -> list[int]:
    """El número de la semilla en cada categoría."""
    values = [seed]
    for cuts, shifts in maps:
        values.append(values[-1] + shifts[bisect_right(cuts, values[-1])])
    return values


def part1(almanac: Almanac) -> int:
    """La parcela más baja de las semillas sueltas."""
    return min(journey(seed, almanac.maps)[-1] for seed in almanac.seeds)


def pieces(spans: Iterable[Span], stairs: Stairs) -> Iterator[Rule]:
    """Los tramos, cortados en cada peldaño, con lo que se suma a cada trozo."""
    cuts, shifts = stairs
    for low, high in spans:
        at = bisect_right(cuts, low)
        while at < len(cuts) and cuts[at] < high:
            yield low, cuts[at], shifts[at]
            low, at = cuts[at], at + 1
        yield low, high, shifts[at]


def merge(spans: Iterable[Span]) -> list[Span]:
    """Los mismos números, en tramos ordenados que no se tocan."""
    merged: list[Span] = []
    for low, high in sorted(spans):
        if merged and low <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], high)
        else:
            merged.append((low, high))
    return merged


def stages(spans: list[Span], maps: list[Stairs]) -> Iterator[list[Span]]:
    """Los números que ocupan los tramos al empezar y tras cada mapa."""
    yield (spans := merge(spans))
    for stairs in maps:
        moved = ((a + by, b + by) for a, b, by in pieces(spans, stairs))
        yield (spans := merge(moved))


def seed_spans(seeds: list[int]) -> list[Span]:
    """Los números de la primera línea, leídos por parejas."""
    if len(seeds) % 2:
        raise NoSolution(
            "En la parte 2 las semillas van por parejas, y la primera línea "
            f"tiene {count(len(seeds), 'número')}."
        )
    if not all(seeds[1::2]):
        raise NoSolution("Hay un tramo de semillas de longitud 0.")
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [(start, start + size) for start, size in pairs]


def part2(almanac: Almanac) -> int:
    """La parcela más baja de todos los tramos de semillas."""
    reached = stages(seed_spans(almanac.seeds), almanac.maps)
    return last(reached)[0][0]
