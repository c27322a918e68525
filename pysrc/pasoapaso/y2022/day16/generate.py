"""Un nudo de válvulas flojas junto a la salida, y ramales con las buenas."""

from itertools import combinations, pairwise, product
from random import Random
from string import ascii_uppercase

from pasoapaso.y2022.day16.program import Rates, Tunnels
from pasoapaso.y2022.day16.solution import START, Scan

NAMES = ["".join(pair) for pair in product(ascii_uppercase, repeat=2)][1:]
Corridor = tuple[int, int, int]  # Dos cruces, y las válvulas secas entre ellos.


def generate(rng: Random, size: int) -> str:
    """Una cueva con `size` válvulas que tienen caudal."""
    knot = min(6, size // 3 + 1)  # El cruce 0 es la salida.
    ends = [(0, other) for other in range(1, knot)]
    inner = list(combinations(range(1, knot), 2))
    ends += rng.sample(inner, len(inner) * 4 // 5)
    for new in range(knot, size + 1):
        is_branch = new < knot + 3
        before = rng.randrange(knot > 1, knot) if is_branch else new - 3
        ends.append((before, new))
    flows = sorted(rng.sample(range(3, 26), size))
    corridors = [
        (a, b, 1 if at % 4 == size % 4 else 2) for at, (a, b) in enumerate(ends)
    ]
    flows[knot:] = rng.sample(flows[knot:], len(flows[knot:]))
    return as_text(dig(rng, flows, corridors))


def dig(rng: Random, flows: list[int], corridors: list[Corridor]) -> Scan:
    """La cueva, con nombres al azar y las líneas barajadas."""
    dry = sum(length for *_, length in corridors)
    names = [START, *rng.sample(NAMES, len(flows) + dry)]
    rates: Rates = dict(zip(names, [0, *flows, *[0] * dry], strict=True))
    tunnels: Tunnels = {name: [] for name in rng.sample(names, len(names))}
    for a, b, length in corridors:
        between = [names.pop() for _ in range(length)]
        for here, there in pairwise([names[a], *between, names[b]]):
            tunnels[here].append(there)
            tunnels[there].append(here)
    return Scan(rates, tunnels)


def as_text(scan: Scan) -> str:
    """Como lo escribe el puzle, en singular si solo hay un túnel."""
    return "\n".join(
        f"Valve {name} has flow rate={scan.rates[name]}; "
        + ("tunnels lead to valves " if near[1:] else "tunnel leads to valve ")
        + ", ".join(near)
        for name, near in scan.tunnels.items()
    )
