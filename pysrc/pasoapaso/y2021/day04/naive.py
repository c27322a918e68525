"""Jugar la partida: sacar una bola, repasar los cartones, sacar otra."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day04.model import Card, Game


def has_line(card: Card, drawn: set[int]) -> bool:
    """Si han salido todos los números de alguna fila o de alguna columna."""
    columns = zip(*card, strict=True)
    return any(drawn.issuperset(line) for line in [*card, *columns])


def score(card: Card, drawn: set[int], ball: int) -> int:
    """La suma de lo que queda sin marcar, por la última bola."""
    return ball * sum(n for row in card for n in row if n not in drawn)


def play(game: Game) -> Iterator[set[int]]:
    """Por cada bola que hace ganar a alguien, los puntos de quienes ganan."""
    playing, drawn = game.cards, set()
    for ball in progress.track(game.draws):
        drawn.add(ball)
        winners = [card for card in playing if has_line(card, drawn)]
        if winners:
            yield {score(card, drawn, ball) for card in winners}
            playing = [card for card in playing if not has_line(card, drawn)]


def outcome(game: Game, place: int) -> int:
    """Los puntos de quien gana en ese puesto, si no hay duda."""
    cells = len(game.cards) * len(game.cards[0]) ** 2
    afford("Jugar bola a bola", operations=4 * cells * len(game.draws))
    prizes = list(play(game))
    if not prizes or len(prizes[place]) > 1:
        raise NoSolution("No hay un ganador claro.")
    return prizes[place].pop()


def part1(game: Game) -> int:
    """Los puntos del primer cartón que gana."""
    return outcome(game, 0)


def part2(game: Game) -> int:
    """Los puntos del último cartón que gana."""
    return outcome(game, -1)
