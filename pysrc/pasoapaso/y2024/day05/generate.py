"""Las páginas forman un círculo, y cada lista sale de una de sus mitades."""

from random import Random

from pasoapaso.y2024.day05.program import Update

MOST_PAGES = 49


def generate(rng: Random, size: int) -> str:
    """`size` listas, con más páginas cuantas más sean."""
    circle = rng.sample(range(11, 100), min(MOST_PAGES, max(9, size // 4 | 1)))
    lengths = range(5, max(6, len(circle) // 2), 2)
    updates = [draw(rng, circle, rng.choice(lengths)) for _ in range(size)]
    for update in updates:
        if rng.random() < 0.5:
            rng.shuffle(update)
    return as_text(rng, circle, updates)


def draw(rng: Random, circle: list[int], length: int) -> Update:
    """Unas páginas de medio círculo, bien ordenadas."""
    start = rng.randrange(len(circle))
    seats = sorted(rng.sample(range(len(circle) // 2 + 1), length))
    return [circle[(start + seat) % len(circle)] for seat in seats]


def as_text(rng: Random, circle: list[int], updates: list[Update]) -> str:
    """La entrada: cada página va antes que el medio círculo siguiente."""
    rules = [
        f"{circle[at - gap]}|{page}"
        for at, page in enumerate(circle)
        for gap in range(1, len(circle) // 2 + 1)
    ]
    rng.shuffle(rules)
    return "\n".join([*rules, "", *(",".join(map(str, u)) for u in updates)])
