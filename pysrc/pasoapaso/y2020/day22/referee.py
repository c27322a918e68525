"""Quién gana una subpartida, jugando de ella lo menos posible."""

from collections.abc import Sequence

from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH, OPERATIONS_PER_MINUTE, PATIENCE, Meter
from pasoapaso.y2020.day22.model import Decks

# Cada subpartida tiene al menos dos cartas menos que la partida que la abre.
MOST_CARDS = 2 * MAX_DEPTH
PAUSE = 24  # Rondas que dejamos pasar entre dos búsquedas de un bucle.
LONG_GAME = 50_000  # Desde esta ronda, una subpartida paga también su memoria.
ROUND_OPERATIONS = 8
USUAL_CARDS = 60  # Los repartos de verdad tienen 50.
HARD_DEAL = 1_000_000  # Las rondas de un reparto difícil de 50 cartas.


def subgame(decks: Decks) -> Decks | None:
    """La subpartida que abre esta ronda, si a los dos les llegan las cartas."""
    one, two = decks
    if one[0] < len(one) and two[0] < len(two):
        return Decks(one[1 : one[0] + 1], two[1 : two[0] + 1])
    return None


def seesaw(one: Sequence[int], two: Sequence[int]) -> bool:
    """Si van a ganar por turnos para siempre, empezando por el jugador 2."""
    if len(one) % 2 == 0 or len(two) % 2 == 1 or len(one) == 1:
        return False
    lowest_winner = min(*one[1::2], *two[::2])
    return lowest_winner > max(*one[::2], *two[1::2], len(one), len(two))


def meter_for(cards: int) -> Meter:
    """Las rondas que le concedemos a un reparto de tantas cartas."""
    if cards > MOST_CARDS:
        raise TooLarge(
            f"con {cards} cartas puede haber demasiadas partidas, unas dentro "
            f"de otras: la parte 2 admite hasta {MOST_CARDS}."
        )
    # Un reparto corriente acaba, aunque alguno tarde mil veces más que otro.
    budget = OPERATIONS_PER_MINUTE if cards <= USUAL_CARDS else PATIENCE
    return Meter(
        "este reparto abre demasiadas subpartidas: llevamos millones de "
        "rondas, y ahí lo dejamos.",
        budget=budget // ROUND_OPERATIONS,
        usual=HARD_DEAL,
    )


class Referee:
    """Decide las rondas de la parte 2, y vigila cuánto llevamos jugado."""

    def __init__(self, deal: Decks) -> None:
        self.meter = meter_for(len(deal.one + deal.two))

    def wins_round(self, decks: Decks) -> bool:
        """Si el jugador 1 gana la ronda."""
        if inner := subgame(decks):
            return self.wins_game(list(inner.one), list(inner.two))
        return decks.one[0] > decks.two[0]

    def wins_game(self, one: list[int], two: list[int]) -> bool:
        """Si el jugador 1 gana la subpartida. Escribe en las dos listas."""
        highest = max(two)
        if max(one) > highest:
            return True
        seen = set()
        done, due = 0, PAUSE
        held, cards = len(one), len(one) + len(two)  # `held`: las de J1.
        # Las listas crecen mientras `zip` las recorre; nada se borra.
        for a, b in zip(one, two, strict=False):
            if b == highest and done >= due:
                decks = tuple(one[done:]), tuple(two[done:])
                if decks in seen or seesaw(*decks):
                    break
                seen.add(decks)
                due = done + PAUSE
                if done > LONG_GAME:
                    self.meter.spend(3 * cards + 80)
            done += 1
            if a < held and b < cards - held:
                first_wins = self.wins_game(
                    one[done : done + a], two[done : done + b]
                )
            else:
                first_wins = a > b
            if first_wins:
                one.append(a)
                one.append(b)
                held += 1
            else:
                two.append(b)
                two.append(a)
                held -= 1
        self.meter.spend(done)
        return held > 0
