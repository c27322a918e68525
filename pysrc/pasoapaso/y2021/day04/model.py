"""La partida: las bolas, en el orden en que salen, y los cartones."""

from collections import Counter
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.spanish import count

Card = list[list[int]]  # Un cartón: sus filas, de arriba abajo.


class Game(NamedTuple):
    """Las bolas, en el orden en que salen, y los cartones."""

    draws: list[int]
    cards: list[Card]


def read_game(text: str) -> Game:
    """La línea de las bolas y, tras ella, cartones cuadrados e iguales."""
    first, *blocks = parsing.blocks(text)
    draws = first[0].integers()
    if len(first) > 1:
        raise first[1].error(
            "las bolas van en una sola línea, seguida de otra en blanco. ¿Se "
            "ha partido al copiarla?"
        )
    if not blocks:
        raise first[0].error("tras las bolas faltan los cartones.")
    cards = [list(map(read_row, block)) for block in blocks]
    # La fila mala es la que se aparta de la mayoría, aunque sea la primera.
    widths = Counter(len(row) for card in cards for row in card)
    side = max(widths.most_common()[0][0], 2)
    for block, card in zip(blocks, cards, strict=True):
        check_square(block, card, side)
    check_ending([line for block in blocks for line in block])
    return Game(draws, cards)


def read_row(line: parsing.Line) -> list[int]:
    """Los números de una fila, con los espacios que haya entre ellos."""
    words = line.text.split()
    if len(words) > 1 and "".join(words).isdigit():
        return list(map(int, words))
    return line.integers(" ")  # Más lento, pero sabe decir qué falla.


def check_square(block: parsing.Block, card: Card, side: int) -> None:
    """Rechaza el cartón que no mide `side` de ancho y de alto."""
    for line, row in zip(block, card, strict=True):
        if len(row) != side:
            raise line.error(
                f"esta fila tiene {count(len(row), 'número')} y debería tener "
                f"{side}. ¿Se ha cortado al copiarla?"
            )
    if len(card) < side:
        raise block[-1].error(
            f"el cartón acaba aquí, con {count(len(card), 'fila')} de las "
            f"{side} que debería tener. ¿Se ha cortado al copiarlo?"
        )
    if len(card) > side:
        raise block[side].error(
            f"el cartón ya tiene sus {side} filas. ¿Falta una línea en blanco?"
        )


def check_ending(rows: list[parsing.Line]) -> None:
    """Un 13 cortado parece un 1; solo lo delata que rompe la alineación."""
    *others, last = rows
    widths = {len(row.text) for row in others}
    padded = any("  " in f" {row.text}" for row in others)
    if padded and len(widths) == 1 and len(last.text) < min(widths):
        raise last.error(
            "esta fila parece cortada: no llega al margen de las demás. Si "
            "está entera, dale su mismo ancho.",
            column=len(last.text) + 1,
        )
