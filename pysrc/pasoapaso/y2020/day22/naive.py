"""El primer intento: las reglas al pie de la letra, sin ningún atajo."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count

from pasoapaso import progress
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.limits import MAX_DEPTH, afford
from pasoapaso.y2020.day22.model import Decks


def play(decks: Decks, recursive: bool, clock: Iterator[None]) -> Decks:
    """Los mazos al acabar. Gana el jugador 1 si le queda alguna carta."""
    one, two = deque(decks.one), deque(decks.two)
    seen = set()
    while one and two and (now := (tuple(one), tuple(two))) not in seen:
        seen.add(now)
        next(clock)  # Abandona si llevamos demasiadas rondas.
        a, b = one.popleft(), two.popleft()
        if recursive and len(one) >= a and len(two) >= b:
            copies = Decks(tuple(one)[:a], tuple(two)[:b])
            first_wins = bool(play(copies, recursive, clock).one)
        else:
            first_wins = a > b
        if first_wins:
            one.extend((a, b))
        else:
            two.extend((b, a))
    return Decks(tuple(one), tuple(two))


def ticks(decks: Decks, remembered: int) -> Iterator[None]:
    """Un tic por ronda, si sigue en memoria una de cada `remembered`."""
    cards = len(decks.one + decks.two)
    for rounds in count():
        if rounds % 1000 == 0:
            afford(
                "Jugar sin atajos",
                operations=rounds * (10 + cards // 4),
                memory=rounds // remembered * (8 * cards + 250),
            )
            progress.report(rounds, rounds + 1_000_000)
        yield None


def score(deck: Iterable[int]) -> int:
    """Cada carta cuenta una vez por sí misma y otra por cada una de debajo."""
    total = running = 0
    for card in deck:
        running += card
        total += running
    return total


def part1(decks: Decks) -> int:
    """Los puntos de quien gana, si siempre manda la carta más alta."""
    one, two = play(decks, False, ticks(decks, remembered=1))
    if one and two:
        raise NoSolution("La partida no acaba nunca: los mazos se repiten.")
    return score(one or two)


def part2(decks: Decks) -> int:
    """Los puntos de quien gana, si hay rondas que se juegan aparte."""
    if len(decks.one + decks.two) > 2 * MAX_DEPTH:
        raise TooLarge("son demasiadas cartas para anidar partidas.")
    one, two = play(decks, True, ticks(decks, remembered=20))
    return score(one or two)
