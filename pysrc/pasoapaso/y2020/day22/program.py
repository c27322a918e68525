"""Las dos partes son la misma partida, con otro juez para cada ronda."""

import sys
from collections.abc import Callable
from pathlib import Path

Deck = tuple[int, ...]  # La carta de arriba va primero.
Decks = tuple[Deck, Deck]


def parse(text: str) -> Decks:
    """Los mazos de los dos jugadores."""
    one, two = (block.splitlines()[1:] for block in text.split("\n\n"))
    return tuple(map(int, one)), tuple(map(int, two))


Judge = Callable[[Deck, Deck], bool]  # ¿Gana esta ronda el jugador 1?


def higher_card(one: Deck, two: Deck) -> bool:
    """Si el jugador 1 saca la carta más alta."""
    return one[0] > two[0]


def play(one: Deck, two: Deck, judge: Judge) -> Decks:
    """Los mazos cuando uno se vacía, o cuando los dos se repiten."""
    seen: set[Decks] = set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        a, b = one[0], two[0]
        if judge(one, two):
            one, two = (*one[1:], a, b), two[1:]
        else:
            one, two = one[1:], (*two[1:], b, a)
    return one, two


def score(deck: Deck) -> int:
    """La suma de cada carta por su puesto, contando desde abajo."""
    return sum(place * card for place, card in enumerate(reversed(deck), 1))


def part1(decks: Decks) -> int:
    one, two = play(*decks, higher_card)
    return score(one or two)


def recursive(one: Deck, two: Deck) -> bool:
    """Si el jugador 1 gana la ronda, con una subpartida cuando hay cartas."""
    a, b = one[0], two[0]
    if len(one[1:]) >= a and len(two[1:]) >= b:
        one, two = play(one[1 : a + 1], two[1 : b + 1], recursive)
        return len(one) > 0
    return a > b


def part2(decks: Decks) -> int:
    one, two = play(*decks, recursive)
    return score(one or two)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    decks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(decks))
    print("Parte 2:", part2(decks))
