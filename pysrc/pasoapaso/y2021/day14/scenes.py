"""El polímero escrito mientras cabe, y después solo su recuento."""

from collections import Counter
from functools import partial
from itertools import islice

from pasoapaso.scenes import Frame, Frames, thin, titled
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day14 import naive
from pasoapaso.y2021.day14.figures import (
    growth,
    inventory,
    numbering,
    overlap,
    size,
    transfer,
)
from pasoapaso.y2021.day14.panels import (
    alphabet_of,
    extremes,
    matrix,
    tally,
    written,
)
from pasoapaso.y2021.day14.program import Census
from pasoapaso.y2021.day14.solution import (
    Recipe,
    connect,
    generations,
    letters,
    spread,
)

__all__ = [
    "growth",
    "inventory",
    "numbering",
    "overlap",
    "part1",
    "part2",
    "size",
    "transfer",
]

MOST_WRITTEN_STEPS = 5
MOST_WRITTEN_LETTERS = 169
MOST_COPIED = 1_000_000  # Letras por pasos: lo que cuesta escribir el polímero.
MOST_FRAMES = 120  # Cada uno guarda cientos de enteros de miles de cifras.


def part1(recipe: Recipe, *, steps: int = 10) -> Frames:
    """El polímero crece, y las proporciones de sus parejas se asientan."""
    alphabet, network = alphabet_of(recipe), connect(recipe)
    polymers = _short_polymers(recipe, steps)
    states = generations(network, steps)
    shown = list(enumerate(islice(states, len(polymers))))
    shown += [(len(polymers) + n, c) for n, c in thin(states, MOST_FRAMES)]
    for done, counts in shown:
        pairs = Counter(dict(zip(network.pairs, counts, strict=True)))
        totals = Counter(letters(recipe, network, counts))
        if done < len(polymers):
            view = written(polymers, done, recipe.rules)
        else:
            view = matrix(alphabet, recipe.rules, pairs)
        caption = _caption(done, totals)
        if done == len(polymers) and done < steps:
            caption += " Desde aquí solo contamos parejas."
        if done == steps:
            caption += _missing_rules(recipe, pairs)
        yield Frame(
            caption,
            [view, tally(alphabet, totals)],
            stats={
                "Paso": done,
                "Longitud": totals.total(),
                "Más común": max(totals.values()),
                "Más rara": min(totals.values()),
                "Diferencia": spread(totals),
            },
            step=done,
            answer=spread(totals) if done == steps else None,
            state=partial(_as_text, recipe, done, pairs, totals),
        )


def part2(recipe: Recipe, *, steps: int = 40) -> Frames:
    """Lo mismo, treinta pasos más."""
    return part1(recipe, steps=steps)


def _short_polymers(recipe: Recipe, steps: int) -> list[str]:
    """Los primeros polímeros, mientras se puedan leer; nunca el último."""
    polymers: list[str] = []
    polymer = recipe.template
    while len(polymer) <= MOST_WRITTEN_LETTERS:
        if len(polymers) == min(steps, MOST_WRITTEN_STEPS):
            break
        polymers.append(polymer)
        polymer = naive.lengthen(polymer, recipe.rules)
    return polymers


def _caption(done: int, totals: Counter[str]) -> str:
    most, least = extremes(totals)
    moment = f"Paso {number(done)}" if done else "La plantilla"
    gap = spread(totals)
    lead = (
        f"La {most} le saca {number(gap)} a la {least}."
        if gap
        else "Ninguna aparece más que otra."
    )
    return f"{moment}: {count(totals.total(), 'letra')}. {lead}"


def _missing_rules(recipe: Recipe, pairs: Census) -> str:
    """Las entradas reales traen todas las reglas: avisa de un texto cortado."""
    idle = sum(pair not in recipe.rules for pair in +pairs)
    return f" Hay {count(idle, 'pareja')} sin regla." if idle else ""


def _as_text(
    recipe: Recipe, done: int, pairs: Census, totals: Counter[str]
) -> str:
    """El polímero, mientras se pueda escribir, y sus dos recuentos."""
    blocks = [
        titled(heading, (f"{name} {n}" for name, n in sorted(found.items())))
        for heading, found in (("Parejas", +pairs), ("Letras", totals))
    ]
    if totals.total() * done <= MOST_COPIED:
        polymer = recipe.template
        for _ in range(done):
            polymer = naive.lengthen(polymer, recipe.rules)
        blocks.insert(0, polymer)
    return "\n\n".join(blocks)
