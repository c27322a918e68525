"""Mesas pequeñas, con muchas jotas y manos que empiezan igual."""

from random import Random

from pasoapaso.y2023.day07.generate import CARDS, PATTERNS, as_text, deal
from pasoapaso.y2023.day07.program import Play


def fair(plays: list[Play], text: str) -> bool:
    """No se repiten manos ni apuestas, y la única de cinco iguales es de J."""
    hands, bids = dict(plays), {bid for _, bid in plays if bid}
    return (
        len(hands) == len(bids) == len(plays)
        and all(len(set(hand)) > 1 or hand == "JJJJJ" for hand in hands)
        and text == "\n".join(f"{hand} {bid}" for hand, bid in plays)
    )


def invent(rng: Random, level: int) -> str:
    """Con solo cinco clases de cartas, los desempates llegan lejos."""
    cards = "J" + "".join(rng.sample(CARDS.replace("J", ""), 4))
    hands = [
        deal(rng, rng.choice(PATTERNS[:-1]), cards) for _ in range(5 * level)
    ]
    hands += [hands[0][:3] + hands[0][:2:-1]] + ["JJJJJ"] * (level % 2)
    return as_text(rng, sorted(set(hands)))
