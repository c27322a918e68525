"""Árboles de pocos flujos, con piezas que caen justo en los umbrales."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2023.day19.generate import as_text, plant
from pasoapaso.y2023.day19.program import System, parse, share
from pasoapaso.y2023.day19.solution import (
    LETTERS,
    START,
    WHOLE,
    part1,
    targets,
)


def fair(system: System, text: str) -> bool:
    """Es un árbol con piezas en todas sus ramas, y alguna pieza se acepta."""
    workflows, parts = system
    seen, pending = set(), [(START, WHOLE)]
    while pending:
        name, box = pending.pop()
        if name in seen or not all(box.values()):
            return False
        if name in workflows:
            if not 1 <= len(workflows[name][0]) <= 3:
                return False
            seen.add(name)
            pending += share(box, *workflows[name])
    return (
        len(seen) == len(workflows) > 1
        and all(n in WHOLE[key] for part in parts for key, n in part.items())
        and part1(system) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Las notas de las piezas son un umbral, o uno de sus dos vecinos."""
    workflows = plant(rng, 1 + level, rng.randint(1, 3))
    near = {key: [rng.randint(1, 4000)] for key in LETTERS}
    for rules, _ in workflows.values():
        for key, _, limit, _ in rules:
            near[key] += limit - 1, limit, limit, limit + 1
    parts = [
        {key: rng.choice(near[key]) for key in LETTERS}
        for _ in range(3 + level // 2)
    ]
    return as_text(workflows, parts)


def smaller(text: str) -> Iterator[str]:
    """Con un veredicto en el sitio de un flujo del que no cuelga otro."""
    workflows, parts = parse(text)
    for name in workflows:
        if name != START and workflows.keys().isdisjoint(
            targets(workflows, name)
        ):
            rest = {key: flow for key, flow in workflows.items() if key != name}
            for verdict in "AR":
                pruned = as_text(rest, parts)
                for old in f":{name},", f",{name}}}":
                    pruned = pruned.replace(old, old[0] + verdict + old[-1])
                yield pruned
