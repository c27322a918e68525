"""Qué pinta cada número y cada línea en la suerte de su cartón."""

from pasoapaso.scenes import Explanation, Role
from pasoapaso.y2021.day04.model import Card
from pasoapaso.y2021.day04.solution import NEVER, Calendar, lines, timed

Spot = tuple[int, int]  # Columna y fila.


def verdict(turn: int) -> str:
    """Qué le espera al cartón que gana en ese turno."""
    return "no gana nunca" if turn == NEVER else f"gana en el turno {turn}"


def spots_of(side: int, line: int) -> list[Spot]:
    """Las casillas de una línea, numerada como en `lines`."""
    if line < side:
        return [(x, line) for x in range(side)]
    return [(line - side, y) for y in range(side)]


def fate(card: Card, when: Calendar, x: int, y: int) -> str:
    """Cuándo sale ese número, y qué pinta en la victoria de su cartón."""
    number, turns = card[y][x], timed(card, when)
    ends = list(map(max, lines(turns)))
    own, won = turns[y][x], min(ends)
    if own == NEVER:
        return f"El {number} no sale: su fila y su columna no se completan."
    if won == NEVER:
        news = "pero el cartón no gana nunca"
    elif own > won:
        news = f"tarde: el cartón gana en el {won}, y este suma para sus puntos"
    elif won not in (ends[y], ends[len(card) + x]):
        news = f"pero el cartón gana en el {won} con otra línea"
    elif own == won:
        news = "y completa la línea ganadora"
    else:
        news = f"y su línea, la ganadora, aún espera hasta el {won}"
    return f"El {number} sale en el turno {own}, {news}."


def why_line(card: Card, when: Calendar, line: int, gap: int) -> Explanation:
    """A qué número espera una línea, y si alguna otra se le adelanta."""
    side, turns = len(card), timed(card, when)
    spots = spots_of(side, line)
    last = max(spots, key=lambda spot: turns[spot[1]][spot[0]])
    number, end = card[last[1]][last[0]], turns[last[1]][last[0]]
    won = min(map(max, lines(turns)))
    name = "Esta fila" if line < side else "Esta columna"
    if end == NEVER:
        text = f"{name} espera al {number}, que no sale nunca."
    else:
        rival = (
            "Ninguna acaba antes" if end == won else f"Otra acaba en el {won}"
        )
        text = f"{name} espera al {number}, del turno {end}. {rival}."
    cells: list[tuple[int, int, Role]] = [
        (x + gap, y, "bad" if (x, y) == last else "ink") for x, y in spots
    ]
    return Explanation(text, [*cells, (*last, "bad")])
