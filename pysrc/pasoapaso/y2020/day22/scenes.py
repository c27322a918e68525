"""La partida, ronda a ronda, con las subpartidas que va abriendo."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from pasoapaso.scenes import Frame, Frames, spread, thin
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day22.model import Decks
from pasoapaso.y2020.day22.panels import balance, hands, open_games
from pasoapaso.y2020.day22.referee import Referee, seesaw, subgame
from pasoapaso.y2020.day22.solution import (
    Judge,
    game,
    higher_card,
    metered_game,
    score,
)

# Las partidas abiertas, de fuera adentro, y si la de más adentro ha acabado.
Moment = tuple[list[Decks], bool]

MOST_FRAMES = 200
GLIMPSE = 12  # En una partida larga, los momentos que miramos de cada ronda.


def part1(deal: Decks) -> Frames:
    """Las cartas altas se van quedando con las bajas."""
    states = thin(metered_game(deal, higher_card), MOST_FRAMES)
    sizes = [
        (done, len(decks.one))
        for _, (done, decks) in spread(states, MOST_FRAMES)
    ]
    for done, decks in states:
        one, two = decks
        over = done == states[-1][0]
        won = over and not all(decks)
        if won:
            news = _outcome(decks) + _points(decks)
        elif over:
            news = "Estos mazos ya habían salido: la partida no acaba nunca."
        else:
            news = _duel(decks)
        yield Frame(
            f"{_heading(done, over)}. {news}",
            [
                hands(decks, () if over else (one[0], two[0]), "En juego"),
                balance(sizes, done, len(one + two)),
            ],
            stats=_stats(done, decks),
            step=done,
            answer=score(one or two) if won else None,
            state=partial(_decks, [decks]),
        )


def part2(deal: Decks) -> Frames:
    """Cada ronda puede abrir una pila de partidas, unas dentro de otras."""
    states = list(metered_game(deal, Referee(deal).wins_round))
    sizes = [(done, len(decks.one)) for done, decks in spread(states, 150)]
    for step, done, (stack, over) in _tour(states, Referee(deal).wins_round):
        last = over and len(stack) == 1
        one, two = stack[0]
        level = f", nivel {len(stack) - 1}" if stack[1:] else ""
        yield Frame(
            f"{_heading(done, last)}{level}. {_news(stack, over)}",
            [balance(sizes, done, len(one + two)), open_games(stack)],
            stats={**_stats(done, stack[0]), "Nivel": len(stack) - 1},
            step=step,
            answer=score(one or two) if last else None,
            state=partial(_decks, stack),
        )


def turns(deal: Decks) -> Frames:
    """En un balancín, las mismas cartas ganan siempre."""
    winners = deal.one[1::2] + deal.two[::2] if seesaw(*deal) else ()
    for done, decks in enumerate(islice(game(deal, higher_card), 12)):
        if all(decks):
            yield Frame(
                f"{_heading(done, False)}. {_duel(decks)}",
                [hands(decks, winners, "Ganadoras")],
            )


def _tour(states: list[Decks], judge: Judge) -> list[tuple[int, int, Moment]]:
    """Paso, ronda y momento: todos o, si no caben, uno de cada pocas rondas."""
    ending: Moment = [states[-1]], True
    everything = (
        (done, moment)
        for done, decks in enumerate(states[:-1])
        for moment in _round([decks], judge)
    )
    moments = list(islice(everything, MOST_FRAMES))
    if len(moments) < MOST_FRAMES:
        moments.append((len(states) - 1, ending))
        return [(step, *moment) for step, moment in enumerate(moments)]
    tour = []
    for (start, _), (stop, _) in pairwise(thin(states, MOST_FRAMES)):
        # De cada tramo preferimos una ronda que abra una subpartida.
        done = next(
            (n for n in range(start, stop) if subgame(states[n])), start
        )
        glimpse = islice(_round([states[done]], judge), GLIMPSE)
        tour.append((done, done, max(glimpse, key=lambda m: len(m[0]))))
    return [*tour, (len(states) - 1, len(states) - 1, ending)]


def _round(stack: list[Decks], judge: Judge) -> Iterator[Moment]:
    """Una ronda de la partida de más adentro, con todo lo que desencadena."""
    yield stack, False
    if inner := subgame(stack[-1]):
        seen = set()
        for decks in game(inner, judge):
            if all(decks) and decks not in seen:
                yield from _round([*stack, decks], judge)
            else:
                yield [*stack, decks], True
            seen.add(decks)


def _news(stack: list[Decks], over: bool) -> str:
    decks = stack[-1]
    if over and len(stack) == 1:
        return _outcome(decks) + _points(decks)
    if over:
        stakes = f"el {stack[-2].one[0]} y el {stack[-2].two[0]}"
        return f"{_outcome(decks)} y se lleva {stakes} del nivel anterior."
    if subgame(decks):
        return (
            f"Salen {decks.one[0]} y {decks.two[0]}, y los dos tienen cartas "
            "de sobra: se abre una subpartida."
        )
    return _duel(decks)


def _heading(done: int, over: bool) -> str:
    return (
        f"Tras {count(done, 'ronda')}" if over else f"Ronda {number(done + 1)}"
    )


def _duel(decks: Decks) -> str:
    winner = 1 if higher_card(decks) else 2
    return f"Salen {decks.one[0]} y {decks.two[0]}: se las lleva J{winner}."


def _outcome(decks: Decks) -> str:
    if all(decks):
        return "Los mazos se repiten, así que gana J1"
    return (
        "J2 no tiene cartas: gana J1"
        if decks.one
        else "J1 no tiene cartas: gana J2"
    )


def _points(decks: Decks) -> str:
    return f", con {count(score(decks.one or decks.two), 'punto')}."


def _stats(done: int, decks: Decks) -> dict[str, int | str]:
    return {
        "Rondas": done,
        "Cartas de J1": len(decks.one),
        "Cartas de J2": len(decks.two),
    }


def _decks(stack: list[Decks]) -> str:
    """Los mazos de cada partida abierta, con la carta de arriba primero."""
    lines: list[str] = []
    for level, decks in enumerate(stack):
        if level:
            lines += "", f"Subpartida de nivel {level}:"
        for player, deck in enumerate(decks, start=1):
            cards = ", ".join(map(str, deck))
            lines.append(f"Player {player}'s deck: {cards}".rstrip())
    return "\n".join(lines)
