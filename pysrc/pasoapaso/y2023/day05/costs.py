"""Lo que cuesta cruzar un almanaque con muchísimos mapas."""

from pasoapaso.limits import afford
from pasoapaso.spanish import count
from pasoapaso.y2023.day05.solution import Almanac


def part1(almanac: Almanac) -> None:
    """Cada semilla pasa por todos los mapas."""
    maps, seeds = len(almanac.maps), len(almanac.seeds)
    afford(f"Cruzar {count(maps, 'mapa')}", operations=4 * maps * seeds)


def part2(almanac: Almanac) -> None:
    """Cada corte puede añadir un tramo, que pasa por los mapas que quedan."""
    cuts = sum(len(stairs.cuts) for stairs in almanac.maps)
    maps, spans = len(almanac.maps), len(almanac.seeds) + cuts
    afford(f"Cruzar {count(maps, 'mapa')}", operations=20 * maps * spans)
