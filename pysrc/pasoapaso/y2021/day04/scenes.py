"""La partida bola a bola, y cómo se sabe su final sin jugarla."""

from collections.abc import Callable, Iterable
from functools import partial

from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.scenes import Frame, Frames, budget, thin, titled
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day04 import panels
from pasoapaso.y2021.day04.explain import verdict
from pasoapaso.y2021.day04.model import Game
from pasoapaso.y2021.day04.panels import standings, table, worksheet
from pasoapaso.y2021.day04.solution import (
    NEVER,
    calendar,
    unmarked,
    winning_score,
    winning_turn,
)

MOST_CARDS = 110
MOST_CELLS = 50_000  # Entre todos los fotogramas.


def part1(game: Game) -> Frames:
    """Cada cartón dice su turno, y nos quedamos con el menor."""
    return _contest(game, min, "Primero")


def part2(game: Game) -> Frames:
    """Lo mismo, con el mayor."""
    return _contest(game, max, "Último")


def playing(game: Game) -> Frames:
    """Los dos primeros cartones, bola a bola, hasta que ganan los dos."""
    when, cards = calendar(game.draws), game.cards[:2]
    turns = [winning_turn(card, when) for card in cards]
    pair = Game(game.draws, cards)
    yield Frame(
        "Aún no ha salido ninguna bola.",
        [table(when, cards, 0)],
        state=partial(_as_text, pair, 0),
    )
    for turn, ball in enumerate(game.draws[: max(turns)], start=1):
        news = "".join(
            f" ¡Línea en el cartón {at}!"
            for at, own in enumerate(turns, start=1)
            if own == turn
        )
        yield Frame(
            f"Turno {turn}: sale el {ball}.{news}",
            [table(when, cards, turn)],
            state=partial(_as_text, pair, turn),
        )


def hall(game: Game) -> Frames:
    """Hasta dieciséis cartones, sombreados por turnos."""
    yield Frame(
        "Cada cartón, con la línea que completa antes.",
        [panels.hall(game, calendar(game.draws))],
    )


def _contest(
    game: Game, pick: Callable[[Iterable[int]], int], name: str
) -> Frames:
    when, cells = calendar(game.draws), len(game.cards[0]) ** 2
    afford("Dibujar estos cartones", memory=2000 * cells)
    turns = [winning_turn(card, when) for card in game.cards]
    leaders = _leaders(turns, pick)
    for at, card in thin(game.cards, budget(MOST_CARDS, cells, MOST_CELLS)):
        news = (
            f" De momento, es el {name.lower()}." if leaders[at] == at else ""
        )
        yield Frame(
            f"El cartón {at + 1} {verdict(turns[at])}.{news}",
            [
                worksheet(game, when, card),
                standings(game, turns[: at + 1], at, leaders[at], name),
            ],
            stats={
                "Cartón": at + 1,
                "Turno": "nunca" if turns[at] == NEVER else turns[at],
            },
            step=at,
            state=partial(_as_text, game, turns[at]),
        )
    leader = leaders[-1]
    if leader is None:
        return
    card, turn = game.cards[leader], turns[leader]
    answer = None
    try:
        answer = winning_score(game, pick)
    except NoSolution as tie:
        caption = str(tie)
    else:
        caption = (
            f"El {name.lower()} es el cartón {leader + 1}. Lo que no marca, "
            f"por la bola: {number(sum(unmarked(card, when, turn)))} × "
            f"{game.draws[turn - 1]} = {number(answer)}."
        )
    yield Frame(
        caption,
        [
            worksheet(game, when, card, scored=True),
            standings(game, turns, leader, leader, name),
        ],
        stats={"Cartón": leader + 1, "Turno": turn},
        answer=answer,
        state=partial(_as_text, game, turn),
    )


def _leaders(
    turns: list[int], pick: Callable[[Iterable[int]], int]
) -> list[int | None]:
    """Tras mirar cada cartón, cuál manda entre los que llegan a ganar."""
    leaders: list[int | None] = []
    leader = None
    for at, turn in enumerate(turns):
        if turn != NEVER and (
            leader is None or pick([turns[leader], turn]) != turns[leader]
        ):
            leader = at
        leaders.append(leader)
    return leaders


def _as_text(game: Game, turn: int) -> str:
    """Todos los cartones, tal como están tras ese turno."""
    drawn = game.draws[:turn]
    marks = dict.fromkeys(drawn, "*")
    rows = [
        " ".join(f"{n:2}{marks.get(n, ' ')}" for n in row).rstrip()
        for card in game.cards
        for row in [[], *card]
    ]
    balls = count(len(drawn), "bola")
    return titled(f"Los cartones tras {balls}, con * en lo marcado", rows)
