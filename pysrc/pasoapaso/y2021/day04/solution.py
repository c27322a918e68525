"""No hace falta jugar: ya sabemos en qué turno sale cada número.

Una línea se completa con el último de sus números, y un cartón gana con la
primera de sus líneas: su turno es un mínimo de máximos.
"""

from collections.abc import Callable, Iterable, Sequence

from pasoapaso.errors import NoSolution
from pasoapaso.spanish import listing
from pasoapaso.y2021.day04.model import Card, Game, read_game


def parse(text: str) -> Game:
    """Las bolas y los cartones."""
    return read_game(text)


Calendar = dict[int, int]  # El turno en que sale cada número, desde el 1.
# El turno de lo que no sale: posterior a cualquier otro.
NEVER = 10**9


def calendar(draws: list[int]) -> Calendar:
    """Si una bola se repite, cuenta la primera vez."""
    when: Calendar = {}
    for turn, ball in enumerate(draws, start=1):
        when.setdefault(ball, turn)
    return when


def timed(card: Card, when: Calendar) -> Card:
    """El cartón, con cada número cambiado por su turno."""
    return [[when.get(number, NEVER) for number in row] for row in card]


def lines(card: Card) -> list[Sequence[int]]:
    """Las filas y, después, las columnas."""
    return [*card, *zip(*card, strict=True)]


def winning_turn(card: Card, when: Calendar) -> int:
    """El turno en que el cartón completa su primera línea."""
    return min(map(max, lines(timed(card, when))))


def unmarked(card: Card, when: Calendar, turn: int) -> list[int]:
    """Los números del cartón que, tras ese turno, aún no han salido."""
    return [n for row in card for n in row if when.get(n, NEVER) > turn]


def winning_score(game: Game, pick: Callable[[Iterable[int]], int]) -> int:
    """Los puntos del cartón cuyo turno elige `pick` entre los que ganan."""
    when = calendar(game.draws)
    turns = [winning_turn(card, when) for card in game.cards]
    if min(turns) == NEVER:
        raise NoSolution("Se acaban las bolas sin que nadie haga línea.")
    turn = pick(own for own in turns if own != NEVER)
    scores = {
        at + 1: sum(unmarked(card, when, turn)) * game.draws[turn - 1]
        for at, card in enumerate(game.cards)
        if turns[at] == turn
    }
    return agreed(scores, turn)


def agreed(scores: dict[int, int], turn: int) -> int:
    """Los puntos de los cartones que empatan, si son los mismos para todos."""
    holders = {score: card for card, score in reversed(scores.items())}
    if len(holders) > 1:
        raise NoSolution(
            f"Los cartones {listing(sorted(holders.values())[:2])} ganan a la "
            f"vez, en el turno {turn}, con puntos distintos, y las reglas no "
            "deshacen el empate."
        )
    return min(holders)


def part1(game: Game) -> int:
    """Los puntos del primer cartón que gana."""
    return winning_score(game, min)


def part2(game: Game) -> int:
    """Los puntos del último cartón que gana."""
    return winning_score(game, max)
