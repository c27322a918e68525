"""Tarde de bingo: una sola partida da el primer ganador y el último."""

import sys
from collections.abc import Iterator
from pathlib import Path

Card = list[list[int]]  # Un cartón: sus filas, de arriba abajo.
Game = tuple[list[int], list[Card]]  # Las bolas, en orden, y los cartones.


def parse_card(block: str) -> Card:
    """Los números de un cartón."""
    return [[int(n) for n in row.split()] for row in block.splitlines()]


def parse(text: str) -> Game:
    """Las bolas y los cartones, separados por líneas en blanco."""
    first, *blocks = text.split("\n\n")
    return [int(n) for n in first.split(",")], list(map(parse_card, blocks))


def has_line(card: Card, drawn: set[int]) -> bool:
    """Si han salido todos los números de alguna fila o de alguna columna."""
    columns = zip(*card, strict=True)
    return any(drawn.issuperset(line) for line in [*card, *columns])


def score(card: Card, drawn: set[int], ball: int) -> int:
    """La suma de lo que queda sin marcar, por la última bola."""
    return ball * sum(n for row in card for n in row if n not in drawn)


def prizes(game: Game) -> Iterator[int]:
    """Los puntos de cada cartón, en el orden en que van ganando."""
    balls, cards = game
    playing, drawn = list(cards), set()
    for ball in balls:
        drawn.add(ball)
        for card in playing.copy():
            if has_line(card, drawn):
                playing.remove(card)
                yield score(card, drawn, ball)


def part1(game: Game) -> int:
    return next(prizes(game))


def part2(game: Game) -> int:
    return list(prizes(game))[-1]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    game = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(game))
    print("Parte 2:", part2(game))
