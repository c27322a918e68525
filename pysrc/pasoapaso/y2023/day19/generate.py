"""Un árbol que crece por niveles, con cada umbral dentro de lo que le llega."""

from collections import deque
from itertools import product
from random import Random

from pasoapaso.y2023.day19.program import Part, Rule, Workflows, cut, share
from pasoapaso.y2023.day19.solution import LETTERS, START, WHOLE, written

CONSONANTS = "bcdfghjklmnpqrstvxz"


def generate(rng: Random, size: int) -> str:
    """`size` flujos, y hasta doscientas piezas."""
    parts = [
        {key: int(rng.triangular(1, 4000, 1)) for key in LETTERS}
        for _ in range(min(200, size + 3))
    ]
    return as_text(plant(rng, size), parts)


def plant(rng: Random, size: int, most_rules: int = 3) -> Workflows:
    """Flujos barajados, a cada uno de los cuales se llega por un solo sitio."""
    names = _names(rng, size - 1)
    flows, pending = [], deque([(START, WHOLE)])

    def target() -> str:
        return names.pop() if names else rng.choice("AR")

    while pending:
        name, box = pending.popleft()
        rules: list[Rule] = []
        rest = dict(box)
        for _ in range(rng.randint(1, most_rules)):
            key = rng.choices(LETTERS, [len(v) ** 2 for v in rest.values()])[0]
            values, sign = rest[key], rng.choice("<>")
            limit = values[int(len(values) * rng.uniform(0.3, 0.7))]
            rules.append((key, sign, limit, target()))
            rest[key] = cut(values, sign, limit)[1]
        flows.append((name, (rules, last := target())))
        pending += [to for to in share(box, rules, last) if to[0].islower()]
    rng.shuffle(flows)
    return dict(flows)


def _names(rng: Random, amount: int) -> list[str]:
    """Nombres distintos, de dos letras o de tres."""
    short, long = ([*product(CONSONANTS, repeat=n)] for n in (2, 3))
    names = rng.sample(short, min(amount // 2 + amount % 2, 260))
    names += rng.sample(long, amount - len(names))
    rng.shuffle(names)
    return list(map("".join, names))


def as_text(workflows: Workflows, parts: list[Part]) -> str:
    """Los flujos y las piezas, como los escribe el puzle."""
    lines = []
    for name, (rules, last) in workflows.items():
        body = "".join(f"{key}{sign}{n}:{to}," for key, sign, n, to in rules)
        lines.append(f"{name}{{{body}{last}}}")
    return "\n".join([*lines, "", *map(written, parts)])
