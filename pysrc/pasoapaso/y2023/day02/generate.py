"""Cada partida tiene su bolsa, y los puñados salen de ella."""

from random import Random

from pasoapaso.y2023.day02.solution import COLOURS, Trio, smallest_bag


def generate(rng: Random, size: int) -> str:
    """`size` partidas; son posibles alrededor de la mitad."""
    games = []
    for _ in range(size):
        bag = tuple(rng.randint(2, rng.choice([14, 20, 20])) for _ in COLOURS)
        games.append(plant(rng, bag, rng.randint(3, 6)))
    return as_text(rng, games)


def plant(rng: Random, bag: Trio, turns: int) -> list[Trio]:
    """Tantos puñados, ninguno vacío, entre los que salen los tres colores."""
    while True:
        handfuls = [
            tuple(rng.randint(1, most) * (rng.random() < 0.85) for most in bag)
            for _ in range(turns)
        ]
        if all(map(any, handfuls)) and all(smallest_bag(handfuls)):
            return handfuls


def as_text(rng: Random, games: list[list[Trio]]) -> str:
    """Numeradas desde el 1, y con los colores en cualquier orden."""

    def told(handful: Trio) -> str:
        pieces = [
            f"{n} {c}" for n, c in zip(handful, COLOURS, strict=True) if n
        ]
        return ", ".join(rng.sample(pieces, len(pieces)))

    return "\n".join(
        f"Game {number}: {'; '.join(map(told, handfuls))}"
        for number, handfuls in enumerate(games, start=1)
    )
