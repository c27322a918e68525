"""Los dos mazos, y cómo se leen."""

from typing import NamedTuple

from pasoapaso import parsing

Deck = tuple[int, ...]  # La carta de arriba va primero.

# Con menos cartas, un reparto desigual parece hecho a propósito.
LONG_DECK = 20


class Decks(NamedTuple):
    """Un momento de una partida: el mazo de cada jugador."""

    one: Deck
    two: Deck


def read_decks(text: str) -> Decks:
    """El reparto, si son dos mazos de cartas positivas y distintas."""
    first, second = parsing.sections(
        text, "el mazo de «Player 1:»", "el de «Player 2:»"
    )
    dealt: dict[int, int] = {}
    one, two = _deck(first, 1, dealt), _deck(second, 2, dealt)
    half_a_pack = len(one) >= LONG_DECK and max(dealt) <= 2 * len(one)
    if half_a_pack and len(two) < len(one):
        raise second[-1].error(
            f"el primer mazo tiene {len(one)} cartas, media baraja, y el "
            f"segundo solo {len(two)}. ¿Se ha cortado al copiarlo?"
        )
    return Decks(one, two)


def _deck(block: parsing.Block, player: int, dealt: dict[int, int]) -> Deck:
    """Las cartas del jugador; `dealt` apunta en qué línea salió cada una."""
    header, *lines = block
    header.fields(f"(?i)player {player}:", f"«Player {player}:»")
    if not lines:
        raise header.error("este jugador no tiene ninguna carta.")
    cards = tuple(line.integer(low=1) for line in lines)
    for line, card in zip(lines, cards, strict=True):
        if dealt.setdefault(card, line.number) != line.number:
            raise line.error(
                f"la carta {card} ya salió en la línea {dealt[card]}, y las "
                "reglas no dicen quién gana un empate."
            )
    return cards
