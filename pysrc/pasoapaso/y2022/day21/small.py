"""Árboles de pocos monos, y cómo podarlos sin dejar nombres sueltos."""

from collections.abc import Iterator
from random import Random

from pasoapaso.errors import InputError, NoSolution
from pasoapaso.y2022.day21.generate import as_text, plant
from pasoapaso.y2022.day21.program import Jobs
from pasoapaso.y2022.day21.solution import descent, parse, shouts, unaffected


def fair(jobs: Jobs, text: str) -> bool:
    """Un árbol de positivos cuya raíz suma, sin `humn` en un divisor."""
    steps = list(descent(jobs, unaffected(jobs)))
    heard = shouts(jobs, jobs)
    awaited = sum(len(job) - 1 for job in jobs.values())
    return (
        awaited == len(jobs) - 1 == text.count("\n")
        and set(map(len, jobs)) == {4}
        and jobs["root"][1] == "+"
        and len(steps) > 1
        and all(s.needed > 0 and (s.is_left or s.sign != "/") for s in steps)
        and min(heard.values()) > 0
        and text.islower()
        and "  " not in text
    )


def invent(rng: Random, level: int) -> str:
    """Con una resta en la que `humn` va detrás, y números de varias tallas."""
    scale = 10 ** rng.choice([0, 0, 0, 9])
    return as_text(rng, plant(rng, 4 * level, level // 3, scale))


def smaller(text: str) -> Iterator[str]:
    """Un mono grita su número sin más, o se queda con el trabajo de un hijo."""
    try:
        jobs = parse(text)
        heard = unaffected(jobs)
    except (InputError, NoSolution):
        return
    order = [line.partition(":")[0] for line in text.split("\n")]
    busy = [name for name in reversed(jobs) if len(jobs[name]) > 1]
    changes = [{n: [str(heard[n])] for n in busy if n in heard}]
    changes += [{n: [str(heard[n])]} for n in busy if n in heard]
    changes += [
        {name: jobs[child]}
        for name in busy
        for child in jobs[name][::2]
        if child not in heard
    ]
    for change in filter(None, changes):
        changed, kept = jobs | change, {"root"}
        for name in reversed(changed):
            kept.update(changed[name] * (name in kept))
        yield "\n".join(
            f"{n}: {' '.join(changed[n])}" for n in order if n in kept
        )
