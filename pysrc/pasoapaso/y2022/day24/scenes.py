"""La nube de sitios posibles cruza la tormenta, con un viajero dentro."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pasoapaso.bits import Board
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Path,
    Point,
    budget,
    framed,
    thin,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day24.drawing import (
    ARROWS,
    as_text,
    chart,
    place,
    suspects,
    why,
)
from pasoapaso.y2022.day24.solution import (
    Moment,
    Valley,
    journey,
    minutes,
    spread,
)

MOST_FRAMES = 400
TRAVELLER = Key("Una ruta óptima", "bad")
LEGS = "Ida", "Vuelta", "Segunda ida"
ARRIVALS = (
    "la nube toca la salida",
    "de vuelta en la entrada",
    "otra vez en la salida",
)


def part1(valley: Valley) -> Frames:
    """Una travesía."""
    return _travelling(valley, 1)


def part2(valley: Valley) -> Frames:
    """Tres, sin que las ventiscas se detengan."""
    return _travelling(valley, 3)


def forecast(valley: Valley, *, x: int, y: int) -> Frames:
    """Las cuatro casillas del mapa inicial que deciden la suerte de una."""
    initial = chart(valley, valley.winds)._replace(title="Minuto 0")
    later = islice(minutes(valley, valley.winds, 0), 12)
    for minute, (winds, _) in enumerate(later, 1):
        found = suspects(valley, minute, x + 1, y + 1)
        marks = [
            framed(i, j, role="bad" if is_there else "c1")
            for i, j, is_there in sorted(found, key=lambda origin: origin[2])
        ]
        hits = [f"«{a}»" for a, s in zip(ARROWS, found, strict=True) if s[2]]
        verb = "llegan" if len(hits) > 1 else "llega"
        verdict = f"le {verb} {listing(hits)}" if hits else "queda despejada"
        now = chart(valley, winds)._replace(
            title=f"Minuto {minute}", marks=[framed(x + 1, y + 1)]
        )
        yield Frame(
            f"Miramos a distancia {minute} en cada dirección: {verdict}.",
            [now, initial._replace(marks=marks)],
            step=minute,
        )


def sieve(valley: Valley, *, minute: int) -> Frames:
    """Un minuto, en sus tres operaciones."""
    (winds, cloud), (after, left) = islice(
        journey(valley, 1), minute, minute + 2
    )
    ground = valley.inside | valley.entrance | valley.exit
    grown = spread(cloud, valley.stride) & ground
    stages = [
        (f"La nube del minuto {minute}", winds, cloud, "Antes"),
        (
            "Crece hacia los cuatro lados",
            winds,
            grown,
            "Tras los desplazamientos",
        ),
        ("Las ventiscas avanzan y la recortan", after, left, "Tras el «&»"),
    ]
    for news, storms, board, title in stages:
        yield Frame(
            f"{news}: {count(board.bit_count(), 'casilla')}.",
            [chart(valley, storms, board)._replace(title=title)],
        )


def route(valley: Valley, clouds: list[Board]) -> list[Board]:
    """Una casilla por minuto, desandando las nubes desde la salida."""
    trail = [valley.exit]
    for cloud in clouds[-2::-1]:
        options = spread(trail[-1], valley.stride) & cloud
        trail.append(options & trail[-1] or options & -options)
    return trail[::-1]


def _history(valley: Valley, legs: int) -> Iterator[Moment]:
    size = 800 + valley.stride * (valley.height + 2)
    for minute, moment in enumerate(journey(valley, legs)):
        afford("Dibujar un viaje tan largo", memory=minute * size)
        yield moment


def _travelling(valley: Valley, legs: int) -> Frames:
    history = list(_history(valley, legs))
    doors, arrivals = (valley.exit, valley.entrance), [0]
    # Al llegar, el rastro se borra y solo se sigue desde la puerta.
    starts, trodden = [], [0]
    for minute, (_, cloud) in enumerate(history):
        goal = doors[(len(arrivals) - 1) % 2]
        trodden.append(cloud | trodden[-1] * (minute != arrivals[-1] + 1))
        starts.append(cloud & goal or cloud)
        if cloud & goal:
            arrivals.append(minute)
    trail = [place(valley, bit) for bit in route(valley, starts)]
    most = budget(MOST_FRAMES - legs, valley.stride * (valley.height + 2))
    shown = {minute for minute, _ in thin(history, most)} | {*arrivals}
    for minute in sorted(shown):
        winds, cloud = history[minute]
        leg = sum(arrival < minute for arrival in arrivals[1:])
        grid = chart(valley, winds, cloud, trodden[minute + 1])
        before = starts[minute - 1] if minute else 0
        grid = grid._replace(
            explain=partial(why, valley, minute, before, cloud)
        )
        news = f"podríamos estar en {count(cloud.bit_count(), 'casilla')}"
        tail = trail[max(minute - 4 - valley.width // 5, 0) : minute + 1]
        if minute == arrivals[leg + 1]:
            news, tail = ARRIVALS[leg], trail[arrivals[leg] : minute + 1]
        stats: dict[str, int | str] = {"Minuto": minute}
        if legs > 1:
            stats["Travesía"] = LEGS[leg]
        yield Frame(
            f"Minuto {number(minute)}: {news}.",
            [_with_traveller(grid, tail)],
            {**stats, "Casillas posibles": cloud.bit_count()},
            minute,
            minute if minute == arrivals[-1] else None,
            partial(as_text, grid),
        )


def _with_traveller(grid: Grid, tail: list[tuple[int, int]]) -> Grid:
    marks: list[Mark] = [Path(tail, "bad"), Point(*tail[-1], "bad")]
    return grid._replace(legend=[*grid.legend, TRAVELLER], marks=marks)
