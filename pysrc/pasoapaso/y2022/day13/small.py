"""Parejas que empiezan igual, para que la decisión llegue tarde."""

from collections.abc import Iterator
from random import Random

from pasoapaso.workshop.shrinking import fewer
from pasoapaso.y2022.day13.generate import as_text, is_decided, nest
from pasoapaso.y2022.day13.program import Packet, parse
from pasoapaso.y2022.day13.solution import OPEN, Pair, compare, tokens


def fair(pairs: list[Pair], text: str) -> bool:
    """Sin empates, con números hasta el 10 y pocos niveles."""
    packets = [packet for pair in pairs for packet in pair]
    return (
        text == "\n\n".join(map("\n".join, pairs))
        and all(compare(*pair) for pair in pairs)
        and not {packet.strip("[]") for packet in packets} & {"2", "6"}
        and all(map(_is_modest, packets))
    )


def _is_modest(packet: str) -> bool:
    depth = 0
    for token in reversed(tokens(packet)):
        depth += (token == OPEN) - (token < OPEN)
        if token > 10 or depth > 5:
            return False
    return True


def invent(rng: Random, level: int) -> str:
    """El segundo de cada pareja es el primero, con algunos retoques."""
    packets: list[Packet] = []
    while len(packets) < 2 * (1 + level // 3):
        left = nest(rng, 2 + level // 6, 3)
        right: Packet = [_retouch(rng, item) for item in left]
        if rng.random() < 0.3:
            right = nest(rng, 3, 2)
        if is_decided(left, right):
            packets += rng.sample([left, right], 2)
    return as_text(packets)


def _retouch(rng: Random, packet: Packet) -> Packet:
    if isinstance(packet, int):
        options: list[Packet] = [packet, [packet], [packet, 0], [], 10, 3]
        return rng.choices(options, [5, 3, 1, 1, 1, 1])[0]
    kept = len(packet) - (rng.random() < 0.2)
    return [_retouch(rng, item) for item in packet[:kept]]


def smaller(text: str) -> Iterator[str]:
    """Sin un tramo de parejas, o sin un elemento de alguna lista."""
    packets = parse(text)
    yield from map("\n\n".join, fewer(text.split("\n\n")))
    for at, packet in enumerate(packets):
        for pruned in _prunings(packet):
            yield as_text([*packets[:at], pruned, *packets[at + 1 :]])


def _prunings(packet: Packet) -> Iterator[Packet]:
    if isinstance(packet, list):
        for at, item in enumerate(packet):
            yield packet[:at] + packet[at + 1 :]
            for pruned in _prunings(item):
                yield [*packet[:at], pruned, *packet[at + 1 :]]
