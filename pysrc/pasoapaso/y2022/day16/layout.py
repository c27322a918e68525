"""Dónde dibujar cada válvula para que las vecinas queden cerca."""

from cmath import phase, rect
from itertools import combinations
from random import Random

from pasoapaso.y2022.day16.program import distances
from pasoapaso.y2022.day16.solution import START, Scan

Places = dict[str, tuple[float, float]]
MOST_TUGS = 60_000


def arrange(scan: Scan) -> Places:
    """Un muelle entre cada dos válvulas, más largo cuanto más lejos están."""
    rng, names = Random(0), sorted(distances(scan.tunnels, START))
    far = {name: distances(scan.tunnels, name) for name in names}
    spot = {name: complex(rng.random(), rng.random()) for name in names}
    springs = [(a, b, far[a][b]) for a, b in combinations(names, 2)]
    rng.shuffle(springs)
    rounds = max(4, min(30, MOST_TUGS // (len(springs) + 1)))
    for done in range(rounds):
        heat = 100 * 0.001 ** (done / (rounds - 1))
        for a, b, steps in springs:
            gap = spot[a] - spot[b] or 0.01
            tug = gap * (1 - steps**0.75 / abs(gap)) / 2
            tug *= min(1, heat / steps**1.5)
            spot[a] -= tug
            spot[b] += tug
    # Las que llevan rótulo necesitan más sitio que las otras.
    labelled = [name for name in names if scan.rates[name] or name == START]
    room = max(abs(spot[a] - spot[b]) for a in labelled for b in labelled) / 9
    for a, b in [*combinations(labelled, 2)] * 8:
        if 0 < abs(gap := spot[a] - spot[b]) < room:
            push = gap * (room / abs(gap) - 1) / 2
            spot[a] += push
            spot[b] -= push
    # Giramos el dibujo para que su lado largo quede tumbado.
    centre = sum(spot.values()) / len(spot)
    turn = rect(1, -phase(sum((z - centre) ** 2 for z in spot.values())) / 2)
    turned = {name: (z - centre) * turn for name, z in spot.items()}
    return {n: (round(z.real, 2), round(z.imag, 2)) for n, z in turned.items()}
