"""Listas al azar, de hasta cuatro niveles, y alguna pareja casi igual."""

import json
from collections.abc import Iterable
from random import Random

from pasoapaso.y2022.day13.program import Packet, compare


def generate(rng: Random, size: int) -> str:
    """`size` parejas, sin empates entre sí ni con los divisores."""
    packets: list[Packet] = []
    while len(packets) < 2 * size:
        pair: list[Packet] = [_packet(rng), _packet(rng)]
        if rng.random() < 0.02:
            flat: list[Packet] = [rng.randint(0, 10) for _ in range(5)]
            pair = rng.sample([flat, flat[:-1]], 2)
        if is_decided(*pair):
            packets += pair
    return as_text(packets)


def is_decided(left: Packet, right: Packet) -> bool:
    """Si no empatan entre sí, ni con un divisor."""
    ties = (compare(p, n) == 0 for p in (left, right) for n in (2, 6))
    return compare(left, right) != 0 and not any(ties)


def _packet(rng: Random) -> Packet:
    return [nest(rng, 3, 5) for _ in range(rng.randint(1, 5))]


def nest(rng: Random, levels: int, longest: int) -> list[Packet]:
    """Una lista de hasta `levels` niveles, con la mitad de números."""
    return [
        nest(rng, levels - 1, longest)
        if levels > 1 and rng.random() < 0.5
        else rng.randint(0, 10)
        for _ in range(rng.randint(0, longest))
    ]


def spelled(packet: Packet) -> str:
    """Un paquete, sin espacios."""
    return json.dumps(packet, separators=(",", ":"))


def as_text(packets: Iterable[Packet]) -> str:
    """De dos en dos, con una línea en blanco entre parejas."""
    lines = list(map(spelled, packets))
    return "\n\n".join(
        map("\n".join, zip(lines[::2], lines[1::2], strict=True))
    )
