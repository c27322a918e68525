"""Corros de pocas páginas, con listas revueltas o casi bien."""

import re
from collections.abc import Iterator
from itertools import combinations
from random import Random

from pasoapaso.y2024.day05.generate import as_text, draw
from pasoapaso.y2024.day05.solution import Queue, is_ordered

LAYOUT = r"([1-9]\d\|[1-9]\d\n)+(\n[1-9]\d(,[1-9]\d){2,})+"


def fair(queue: Queue, text: str) -> bool:
    """Una regla por pareja, ninguna página que sea primera o última de todas,
    y tanto listas buenas como malas.
    """
    if not re.fullmatch(LAYOUT, text):
        return False
    pages = set(re.findall(r"\d+", text))
    rules = re.findall(r"(\d+)\|(\d+)", text)
    firsts, seconds = map(set, zip(*rules, strict=True))
    return (
        len(rules) == len(set(rules)) == len(pages) * (len(pages) - 1) // 2
        and firsts == seconds == pages
        and len({is_ordered(u, queue.before) for u in queue.updates}) == 2
    )


def invent(rng: Random, level: int) -> str:
    """Una lista buena, otra barajada y otra con dos vecinas cambiadas."""
    circle = rng.sample(range(11, 100), 5 + 4 * (level // 4))
    lengths = range(3, len(circle) // 2 + 2, 2)
    updates = [draw(rng, circle, rng.choice(lengths)) for _ in range(4)]
    rng.shuffle(updates[0])
    close = updates[1]
    at = rng.choice([0, len(close) // 2, len(close) - 2])
    close[at], close[at + 1] = close[at + 1], close[at]
    rng.shuffle(updates)
    return as_text(rng, circle, updates)


def smaller(text: str) -> Iterator[str]:
    """Sin las reglas de una página, o sin dos páginas de una lista."""
    top, _, bottom = text.partition("\n\n")
    rules, updates = top.split("\n"), bottom.split("\n")
    for page in sorted(set(re.findall(r"\d+", top))):
        if page not in bottom:
            kept = (rule for rule in rules if page not in rule)
            yield "\n".join([*kept, "", *updates])
    for at, update in enumerate(updates if len(updates) <= 4 else ()):
        pages = update.split(",")
        for gone in combinations(pages, 2):
            line = ",".join(page for page in pages if page not in gone)
            yield "\n".join([top, "", *updates[:at], line, *updates[at + 1 :]])
