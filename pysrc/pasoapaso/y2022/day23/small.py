"""Claros pequeños y apretados, donde enseguida hay choques y encierros."""

from itertools import islice
from random import Random

from pasoapaso.y2022.day23.generate import generate
from pasoapaso.y2022.day23.model import Grove
from pasoapaso.y2022.day23.solution import parse, proposals, spreading

MOST_ROUNDS = 2000


def fair(grove: Grove, text: str) -> bool:
    """Es cuadrado, hay elfos en sus cuatro bordes y en la ronda 11 aún se
    mueven. Cuando paran, es porque ya ninguno quiere moverse.
    """
    if grove.bounds() != grove.box or grove.box.width != grove.box.height:
        return False
    states = islice(spreading(grove), MOST_ROUNDS)
    for done, ((elves, box), changed) in enumerate(states):
        if not changed:
            return done > 10 and not any(proposals(elves, box.width, done))
    return False


def invent(rng: Random, level: int) -> str:
    """De 4 a 14 casillas de lado."""
    while True:
        text = generate(
            rng, 3 + level + rng.randrange(2), rng.uniform(0.5, 0.9)
        )
        if fair(parse(text), text):
            return text
