"""Los premios solo van hacia delante: una pasada cuenta todos los ejemplares.

Cada tarjeta apunta dónde empieza y dónde acaba su premio, sin recorrerlo.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DIGITS

NUMBERS = r"((?: +\d{1,3})+)"
LINE = rf"card +(\d{{1,9}}):{NUMBERS} +\|{NUMBERS}"
FORM = (
    "una tarjeta, como «Card 7: 12 40 | 40 5 33», con números de hasta 3 cifras"
)
HUGE = 10**MAX_DIGITS


class Card(NamedTuple):
    """Una tarjeta: su número y sus dos listas."""

    number: int
    winning: list[int]
    ours: list[int]

    @property
    def matches(self) -> int:
        """Cuántos números están en las dos."""
        return len(set(self.winning).intersection(self.ours))


def parse(text: str) -> list[Card]:
    """Las tarjetas, si son todas del mismo tamaño y no repiten números."""
    cards: list[Card] = []
    for line in parsing.lines(text):
        label, *sides = line.fields(LINE, FORM)
        winning, ours = (list(map(int, side.split())) for side in sides)
        for side in winning, ours:
            if len(set(side)) < len(side):
                twice = next(n for at, n in enumerate(side) if n in side[:at])
                raise line.error(f"el {twice} sale dos veces en una lista.")
        cards.append(Card(int(label), winning, ours))
        usual = len(cards[0].winning), len(cards[0].ours)
        if (len(winning), len(ours)) != usual:
            raise line.error(
                f"esta tarjeta tiene listas de {len(winning)} y {len(ours)}, y "
                f"la primera, de {usual[0]} y {usual[1]}. ¿Se ha cortado?"
            )
    return cards


def scratch(cards: list[Card]) -> list[int]:
    """Los aciertos de cada una."""
    if any(card.number != at for at, card in enumerate(cards, start=1)):
        caveats.warn(
            "Las tarjetas no van numeradas 1, 2, 3… Las tomamos en el orden de "
            "las líneas. ¿Falta o sobra alguna?"
        )
    return [card.matches for card in cards]


def points(hits: int) -> int:
    """Un punto por el primer acierto, y el doble por cada uno más."""
    return 1 << hits >> 1


def part1(cards: list[Card]) -> int:
    """Los puntos de todas."""
    return sum(map(points, scratch(cards)))


def piles(hits: list[int]) -> Iterator[int]:
    """Los ejemplares que acaba habiendo de cada tarjeta, dados sus aciertos."""
    copies, expiring = 1, [0] * (len(hits) + max(hits))
    for at, reach in enumerate(hits):
        yield copies
        expiring[at + reach] += copies
        copies = 2 * copies - expiring[at]


def checked_piles(hits: list[int]) -> list[int]:
    """Lo mismo, vigilando el final de la lista y el tamaño de los montones."""
    if any(at + reach >= len(hits) for at, reach in enumerate(hits)):
        caveats.warn(
            "Alguna tarjeta gana copias de otras que no están en la lista, y "
            "en el puzle no pasa. No las contamos. ¿Falta el final?"
        )
    found = []
    for copies in piles(hits):
        if copies >= HUGE:
            raise TooLarge(f"el número de copias pasa de {MAX_DIGITS} cifras.")
        found.append(copies)
    return found


def part2(cards: list[Card]) -> int:
    """Cuántas tarjetas hay al final, entre originales y copias."""
    return sum(checked_piles(scratch(cards)))
