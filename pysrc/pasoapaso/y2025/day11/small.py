"""Redes de pocos aparatos, con rombos y con atajos que esquivan las paradas."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from pasoapaso.y2025.day11.generate import as_text, names
from pasoapaso.y2025.day11.solution import (
    END,
    Graph,
    parse,
    reachable,
    waves,
)


def fair(graph: Graph, text: str) -> bool:
    """Sin ciclos, y todo va de «svr» a «out»; «fft», «dac» y «you», en fila."""
    whole = reachable(graph, "svr")
    return (
        whole.keys() == graph.keys() | {END}
        and all(graph.values())
        and all(len(device) == 3 for device in graph)
        and len(list(chain(*waves(whole, "svr")))) == len(whole)
        and "dac" in reachable(graph, "fft")
        and "you" in reachable(graph, "dac")
        and "you" in graph
        and text == _as_text(graph)
    )


def invent(rng: Random, level: int) -> str:
    """Cada aparato envía a alguno de los tres o cuatro que lo siguen."""
    while True:
        order = [*names(rng, 6 + 2 * level), END]
        graph = {}
        for at, device in enumerate(order[:-1]):
            near = order[at + 1 : at + rng.randint(4, 5)]
            graph[device] = rng.sample(near, rng.randint(1, min(3, len(near))))
        chosen = [0, *sorted(rng.sample(range(1, len(graph) - 1), 3))]
        roles = zip(chosen, ["svr", "fft", "dac", "you"], strict=True)
        graph = reachable(graph, order[0])
        graph.pop(END)
        text = as_text(rng, graph, {order[at]: role for at, role in roles})
        if fair(parse(text), text):
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin un aparato: quien le enviaba datos hereda sus salidas."""
    graph = parse(text)
    for gone, heirs in graph.items():
        rest = {}
        for device, outputs in graph.items():
            bridged = (heirs if o == gone else [o] for o in outputs)
            rest[device] = list(dict.fromkeys(chain(*bridged)))
        del rest[gone]
        yield _as_text(rest)


def _as_text(graph: Graph) -> str:
    return "\n".join(f"{d}: {' '.join(ends)}" for d, ends in graph.items())
