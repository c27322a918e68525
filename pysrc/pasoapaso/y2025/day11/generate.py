"""Capas anchas que, cada poco, se estrechan en un cuello de botella."""

from itertools import pairwise
from random import Random
from string import ascii_lowercase

from pasoapaso.y2025.day11.solution import END, STOPS, Graph, reachable

Layer = list[str]


def generate(rng: Random, size: int) -> str:
    """Unos `size` aparatos; «fft», «dac» y «you» van en ese orden."""
    sections = max(3, size // 100)
    depth = max(1, min(5, size // (sections * 6)))
    wide = max(2, round(size / sections / (depth + 0.1)))
    widths = []
    for _ in range(sections):
        widths.append(min(wide - 1, rng.randint(3, 5)))
        spread = wide // 4
        widths += [wide + rng.randint(-spread, spread) for _ in range(depth)]
    # Desde el único origen, las capas solo pueden ir doblándose.
    widths = [min(w, 1 << min(at, 9)) for at, w in enumerate(widths)]
    unused = iter(names(rng, sum(widths)))
    layers = [[next(unused) for _ in range(width)] for width in widths]
    graph: Graph = {}
    for upper, lower in pairwise([*layers, [END]]):
        graph |= wire(rng, upper, lower)
    neck = (sections - 1) * (depth + 1)
    fft = rng.choice(layers[sections // 4 * (depth + 1) + (depth + 2) // 2])
    below = reachable(graph, fft)
    dac = rng.choice([d for d in layers[neck - (depth + 1) // 2] if d in below])
    known = {layers[0][0]: "svr", fft: "fft", dac: "dac"}
    return as_text(rng, graph, known | {rng.choice(layers[neck]): "you"})


def names(rng: Random, amount: int) -> list[str]:
    """Nombres de tres letras, distintos y sin papel en el puzle."""
    found: dict[str, None] = {}
    while len(found) < amount:
        name = "".join(rng.choices(ascii_lowercase, k=3))
        if name not in ("svr", "you", END, *STOPS):
            found[name] = None
    return list(found)


def wire(rng: Random, upper: Layer, lower: Layer) -> Graph:
    """Cables de una capa a la siguiente, sin dejar suelto ningún aparato."""
    is_neck = len(lower) > 2 * len(upper)
    graph = {}
    for device in upper:
        amount = rng.randint(len(lower) // 2, len(lower)) if is_neck else 0
        amount = amount or rng.choice([1, 2, 2, 3, 3, 4])
        graph[device] = rng.sample(lower, min(amount, len(lower)))
    for device in lower:
        if not any(device in outputs for outputs in graph.values()):
            graph[rng.choice(upper)].append(device)
    return graph


def as_text(rng: Random, graph: Graph, known: dict[str, str]) -> str:
    """Las líneas, barajadas, con esos aparatos cambiados de nombre."""
    lines = [
        f"{known.get(device, device)}: "
        + " ".join(known.get(output, output) for output in outputs)
        for device, outputs in graph.items()
    ]
    rng.shuffle(lines)
    return "\n".join(lines)
