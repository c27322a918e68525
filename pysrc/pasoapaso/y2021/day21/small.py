"""Las entradas de verdad ya son mínimas: solo cambian las dos casillas."""

from random import Random

from pasoapaso.y2021.day21.generate import generate
from pasoapaso.y2021.day21.solution import Starts

FORM = "Player 1 starting position: {}\nPlayer 2 starting position: {}"


def fair(starts: Starts, text: str) -> bool:
    """Los jugadores salen de casillas distintas."""
    return starts[0] != starts[1] and text == FORM.format(*starts)


def invent(rng: Random, level: int) -> str:
    """Cualquiera de las noventa que hay, sea cual sea el nivel."""
    return generate(rng, 2)
