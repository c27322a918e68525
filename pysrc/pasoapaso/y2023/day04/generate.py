"""Rachas de suerte que se apagan, para que las copias no se disparen."""

from random import Random

from pasoapaso.y2023.day04.solution import Card, piles

MOST_IN_STREAK = 6_000_000


def generate(rng: Random, size: int) -> str:
    """`size` tarjetas, de 10 números premiados y 25 nuestros."""
    hits: list[int] = []
    while left := size - len(hits):
        hits += _streak(rng, min(left, rng.randint(14, 29)))
    return as_text(plant(rng, hits, 10, 25))


def _streak(rng: Random, length: int) -> list[int]:
    """Aciertos cuyos premios no salen de la racha."""
    while True:
        hits = [
            10
            if left > 12 and rng.random() < 0.45
            else rng.randint(0, min(left, 10))
            for left in reversed(range(length))
        ]
        if sum(piles(hits)) <= MOST_IN_STREAK:
            return hits


def plant(rng: Random, hits: list[int], left: int, right: int) -> list[Card]:
    """Tarjetas con esos aciertos, y con listas de esos tamaños."""
    cards = []
    for number, shared in enumerate(hits, start=1):
        pool = rng.sample(range(1, 100), left + right - shared)
        ours = rng.sample(pool[-right:], right)
        cards.append(Card(number, rng.sample(pool[:left], left), ours))
    return cards


def as_text(cards: list[Card]) -> str:
    """En columnas, con espacios de relleno."""

    def padded(numbers: list[int]) -> str:
        return " ".join(f"{n:2}" for n in numbers)

    return "\n".join(
        f"Card {number:3}: {padded(winning)} | {padded(ours)}"
        for number, winning, ours in cards
    )
