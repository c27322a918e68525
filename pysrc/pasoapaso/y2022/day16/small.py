"""Cuevas de una docena de válvulas, con ramales que obligan a elegir."""

from collections.abc import Iterator
from random import Random

from pasoapaso import InputError, gate
from pasoapaso.y2022.day16.generate import as_text, dig
from pasoapaso.y2022.day16.program import distances
from pasoapaso.y2022.day16.solution import START, Scan, parse


def fair(scan: Scan, text: str) -> bool:
    """De una pieza, con la salida seca y al menos tres caudales, distintos."""
    flows = [rate for rate in scan.rates.values() if rate]
    return (
        text == as_text(scan)
        and not scan.rates[START]
        and len(scan.tunnels[START]) > 1
        and len(set(flows)) == len(flows) >= 3
        and len(distances(scan.tunnels, START)) == len(scan.rates)
        and all(
            len({name, *near}) == len(near) + 1
            for name, near in scan.tunnels.items()
        )
    )


def invent(rng: Random, level: int) -> str:
    """Un árbol, a veces con un atajo. En los grandes se acaba el tiempo."""
    size = 3 + level // 3
    ends = [(0, 1), (0, 2)]
    ends += [(rng.randrange(new), new) for new in range(3, size + 1)]
    if rng.random() < 0.4 and (1, size) not in ends:
        ends.append((1, size))
    longest = 1 if level < 7 else level - 5
    corridors = [(a, b, rng.randint(0, longest)) for a, b in ends]
    return as_text(dig(rng, rng.sample(range(3, 26), size), corridors))


def smaller(text: str) -> Iterator[str]:
    """Con una válvula fundida con una vecina, o sin su caudal."""
    try:
        rates, tunnels = parse(gate.clean(text, "upper").text)
    except InputError:
        return
    for gone in sorted(rates.keys() - {START}, key=lambda v: (-rates[v], v)):
        heir = tunnels[gone][0]
        merged = {}
        for name, near in tunnels.items():
            if name != gone:
                both = near + tunnels[gone] * (name == heir)
                renamed = dict.fromkeys(heir if v == gone else v for v in both)
                merged[name] = [other for other in renamed if other != name]
        yield as_text(Scan(rates, merged))
