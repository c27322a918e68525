"""Manos distintas, con muchas más jugadas que las de un reparto honrado."""

from random import Random

CARDS = "23456789TJQKA"
PATTERNS = "abcde", "aabcd", "aabbc", "aaabc", "aaabb", "aaaab", "aaaaa"
WEIGHTS = 19, 25, 18, 18, 10, 10, 0


def generate(rng: Random, size: int) -> str:
    """`size` manos, una de ellas de cinco jotas."""
    hands = {"JJJJJ": None}
    while len(hands) < size:
        hands[deal(rng, rng.choices(PATTERNS, WEIGHTS)[0], CARDS)] = None
    return as_text(rng, list(hands))


def deal(rng: Random, pattern: str, cards: str) -> str:
    """Una mano con esos grupos, en cualquier orden."""
    table = str.maketrans("abcde", "".join(rng.sample(cards, 5)))
    return "".join(rng.sample(pattern, 5)).translate(table)


def as_text(rng: Random, hands: list[str]) -> str:
    """Barajadas, y con una apuesta distinta cada una."""
    bids = rng.sample(range(1, len(hands) + 1), len(hands))
    rows = zip(rng.sample(hands, len(hands)), bids, strict=True)
    return "\n".join(f"{hand} {bid}" for hand, bid in rows)
