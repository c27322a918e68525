"""Pocas líneas, con unos, potencias de diez y números que sobran."""

from random import Random

from pasoapaso.y2024.day07.generate import line
from pasoapaso.y2024.day07.solution import Equation

EDGES = [1, 1, 2, 9, 10, 11, 99, 100, 101, 999]


def fair(equations: list[Equation], text: str) -> bool:
    """De 3 a 12 números de hasta tres cifras, y ningún objetivo diminuto."""
    written = (f"{t}: {' '.join(map(str, ns))}" for t, ns in equations)
    return text == "\n".join(written) and all(
        3 <= len(numbers) <= 12 and max(numbers) < 1000 and target > 9
        for target, numbers in equations
    )


def akin(theirs: str, text: str) -> bool:
    """Solo repite un objetivo si la del lector lo hace: no todas lo hacen."""
    return _repeats(theirs) or not _repeats(text)


def _repeats(text: str) -> bool:
    targets = [word for word in text.split() if word.endswith(":")]
    return len(set(targets)) < len(targets)


def invent(rng: Random, level: int) -> str:
    """A veces, a una cuenta buena le sobra un número delante o detrás."""
    lines = []
    for _ in range(level + 2):
        numbers = [
            rng.choice(
                [rng.choice(EDGES), rng.randint(2, 9), rng.randint(2, 99)]
            )
            for _ in range(rng.randint(3, 3 + level // 3))
        ]
        text, extra = (
            line(rng, [numbers[0] + 9, *numbers[1:]]),
            rng.randint(1, 9),
        )
        spoilt = [f"{text} {extra}", text.replace(":", f": {extra}")]
        lines.append(rng.choice([text, text, text, *spoilt]))
    return "\n".join(lines)
