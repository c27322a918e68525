"""Quién gana una subpartida, jugando de ella lo menos posible."""

from collections.abc import Sequence

from pasoapaso import progress
from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH, afford
from pasoapaso.y2020.day22.model import Decks

# Cada subpartida tiene al menos dos cartas menos que la partida que la abre.
MOST_CARDS = 2 * MAX_DEPTH
PAUSE = 24  # Rondas que dejamos pasar entre dos búsquedas de un bucle.
ROUNDS_PER_CHECK = 50_000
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


class Referee:
    """Decide las rondas de la parte 2, y vigila cuánto llevamos jugado."""

    def __init__(self, deal: Decks) -> None:
        self.cards = len(deal.one + deal.two)
        self.played = self.checked = 0
        if self.cards > MOST_CARDS:
            raise TooLarge(
                f"con {self.cards} cartas puede haber demasiadas partidas, "
                f"unas dentro de otras: la parte 2 admite hasta {MOST_CARDS}."
            )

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
                if done > ROUNDS_PER_CHECK:
                    self.check(done, len(seen))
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
        self.played += done
        if self.played > self.checked + ROUNDS_PER_CHECK:
            self.check()
        return held > 0

    def check(self, unfinished: int = 0, remembered: int = 0) -> None:
        """Avisa del avance, y abandona si el reparto pide demasiado."""
        self.checked = self.played
        rounds = self.played + unfinished
        afford(
            "Jugar todas las subpartidas de este reparto",
            operations=8 * rounds,
            memory=16 * unfinished + remembered * (8 * self.cards + 250),
        )
        progress.report(rounds, rounds + HARD_DEAL)
