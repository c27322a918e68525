"""La partida principal se juega entera; de las demás solo importa quién gana.

Por eso `referee` puede cortarlas en cuanto el final está decidido.
"""

from collections.abc import Callable, Iterator

from pasoapaso.errors import NoSolution
from pasoapaso.limits import MAX_MEMORY, Meter
from pasoapaso.states import last
from pasoapaso.y2020.day22.model import Deck, Decks, read_decks
from pasoapaso.y2020.day22.referee import Referee

Judge = Callable[[Decks], bool]  # ¿Gana esta ronda el jugador 1?


def parse(text: str) -> Decks:
    """Los dos mazos, tal como se reparten."""
    return read_decks(text)


def higher_card(decks: Decks) -> bool:
    """Si el jugador 1 saca la carta más alta."""
    return decks.one[0] > decks.two[0]


def after(decks: Decks, first_wins: bool) -> Decks:
    """Los mazos tras una ronda: quien gana guarda su carta y luego la otra."""
    one, two = decks
    if first_wins:
        return Decks((*one[1:], one[0], two[0]), two[1:])
    return Decks(one[1:], (*two[1:], two[0], one[0]))


def game(decks: Decks, judge: Judge) -> Iterator[Decks]:
    """Los mazos, ronda a ronda, hasta que uno se vacía o los dos se repiten."""
    seen: set[Decks] = set()
    yield decks
    while decks.one and decks.two and decks not in seen:
        seen.add(decks)
        decks = after(decks, judge(decks))
        yield decks


def metered_game(decks: Decks, judge: Judge) -> Iterator[Decks]:
    """La misma partida, mientras quede memoria para recordar sus rondas."""
    return Meter(
        "la partida es tan larga que no hay memoria para recordar sus rondas.",
        budget=MAX_MEMORY,
    ).watch(game(decks, judge), each=8 * len(decks.one + decks.two) + 250)


def score(deck: Deck) -> int:
    """La suma de cada carta por su puesto, contando desde abajo."""
    return sum(place * card for place, card in enumerate(reversed(deck), 1))


def part1(decks: Decks) -> int:
    """Los puntos de quien gana, si siempre manda la carta más alta."""
    one, two = last(metered_game(decks, higher_card))
    if one and two:
        raise NoSolution(
            "La partida no acaba nunca: los mazos se repiten, y la parte 1 no "
            "tiene ninguna regla para ese caso."
        )
    return score(one or two)


def part2(decks: Decks) -> int:
    """Los puntos de quien gana, si hay rondas que se juegan aparte."""
    one, two = last(metered_game(decks, Referee(decks).wins_round))
    return score(one or two)  # Si los mazos se repiten, gana el jugador 1.
