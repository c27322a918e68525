"""Llueven bytes, el agua busca la salida, y dos barreras acaban por tocarse."""

from collections.abc import Iterator
from functools import partial

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Path,
    Plot,
    Rect,
    budget,
    framed,
    thin,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day18 import program, solution
from pasoapaso.y2024.day18.barriers import anchors, chain, grow
from pasoapaso.y2024.day18.panels import (
    FRESH,
    ROUTE,
    TIED,
    Steps,
    as_text,
    blank,
    distances,
    soaked,
    way_out,
    why_byte,
    why_steps,
)
from pasoapaso.y2024.day18.solution import (
    Drops,
    check,
    exit_of,
    rewind,
    survivable,
)
from pasoapaso.y2024.maze_drawing import (
    WALL,
    labelled,
    painted,
    relisted,
    shade,
    timelapse,
    with_ramp,
)

MOST_FRAMES = 240


def part1(drops: Drops, *, side: int = 71, fallen: int = 1024) -> Frames:
    """Avanzan las oleadas, hasta que una moja la salida."""
    check(drops, side, fallen)
    drops, goal = drops[:fallen], side * side - 1
    ground = blank(side, Key("Oleada", "active"), Key("Ruta", "bad"))
    if not ground.labels:  # El gris se confunde con la escala.
        ground = relisted(ground, WALL, Key("Byte", "ink", "#"))
    steps = distances(drops, side)
    best = steps.get(goal, max(steps.values(), default=0))
    ground = with_ramp(ground, "Pasos", best)
    fallen_cells = [y * side + x for x, y in drops]
    ground = painted(ground, fallen_cells, WALL)
    ground = labelled(ground, ((cell, "#") for cell in fallen_cells))
    changes = [(n, cell, FRESH) for cell, n in steps.items()]
    changes += [
        (n + 1, cell, shade(ground, n, best)) for cell, n in steps.items()
    ]
    moments = [n for n, _ in thin(range(best + 1), budget(MOST_FRAMES, goal))]
    for now, grid in zip(
        moments, timelapse(ground, changes, moments), strict=True
    ):
        if grid.labels:
            grid = labelled(
                grid, (pair for pair in steps.items() if pair[1] <= now)
            )
        route = way_out(steps, side, goal) if now == best else []
        wave = grid.cells.count(FRESH)
        news = f"A {count(now, 'paso')} hay {count(wave, 'casilla')}."
        if now == best and not route:
            news = "El agua ya no puede avanzar, y no ha llegado a la salida."
        elif route:
            news = f"La salida se moja con la oleada {number(now)}."
        grid = grid._replace(
            explain=partial(why_steps, drops, steps, side, now)
        )
        yield Frame(
            news,
            [painted(grid, route, ROUTE)],
            {"Oleada": now, "Casillas": wave},
            now,
            now if route else None,
            partial(as_text, drops, len(drops), side),
        )


def part2(drops: Drops, *, side: int = 71) -> Frames:
    """La ruta se rehace cada vez que un byte la pisa, hasta que no puede."""
    check(drops, side)
    safe, goal = survivable(drops, side), side * side - 1
    ties = grow(drops[:safe], side)
    keys = Key("El que corta", "bad", "#"), Key("Ruta", "ink")
    banks = Key("Barrera de arriba", "c1", "#"), Key("De abajo", "active", "#")
    ground = blank(side, *keys, *banks)._replace(labels=())
    first = {drop: n for n, drop in reversed(list(enumerate(drops, 1)))}
    changes = [(n, y * side + x, WALL) for (x, y), n in first.items()]
    changes += [
        (t.when, y * side + x, TIED + t.border) for (x, y), t in ties.items()
    ]
    moments = [n for n, _ in thin(range(safe + 1), budget(MOST_FRAMES, goal))]
    route: list[int] = []
    for now, grid in zip(
        moments, timelapse(ground, changes, moments), strict=True
    ):
        if not route or any(grid.cells[cell] for cell in route):
            route = way_out(distances(drops[:now], side), side, goal)
        grid = grid._replace(explain=partial(why_byte, drops, ties, now))
        yield Frame(
            f"Con {count(now, 'byte')}, la ruta más corta tiene "
            f"{count(len(route) - 1, 'paso')}.",
            [painted(grid, route, ROUTE)],
            {"Bytes": now, "Pasos": len(route) - 1},
            now,
            state=partial(as_text, drops, now, side),
        )
    if safe < len(drops):
        x, y = culprit = drops[safe]
        one, other = (
            chain(ties, at) for at in anchors(ties, culprit, side).values()
        )
        line = Path([*one[::-1], culprit, *other], "ink")
        yield Frame(
            f"El byte número {number(safe + 1)} cae en {x},{y} y une las dos "
            "barreras: ya no hay por dónde pasar.",
            [
                stamped(grid, [(culprit, FRESH)])._replace(
                    marks=[line, framed(x, y, 0.5 + side // 40)],
                    explain=partial(why_byte, drops, ties, safe + 1),
                )
            ],
            {"Bytes": safe + 1},
            answer=f"{x},{y}",
            state=partial(as_text, drops, safe + 1, side),
        )


def probes(drops: Drops, *, side: int = 71) -> Frames:
    """Cada búsqueda de la bisección, y lo que deja en duda."""
    tried: list[tuple[int, Steps]] = []

    def is_cut(amount: int) -> bool:
        tried.append((amount, distances(drops[:amount], side)))
        return side * side - 1 not in tried[-1][1]

    program.first_true(is_cut, 0, len(drops))
    low, high = 0, len(drops)
    for done, (amount, steps) in enumerate(tried, 1):
        is_open = side * side - 1 in steps
        low, high = (amount, high) if is_open else (low, amount)
        verdict = "hay" if is_open else "no hay"
        marks: list[Mark] = [
            Rect(0, 0, low, 1, "good"),
            Rect(low, 0, high, 1, "pending"),
            Rect(high, 0, len(drops), 1, "bad"),
            Label(amount, 1, "▼", "above"),
        ]
        keys = (
            Key("Hay ruta", "good"),
            Key("En duda", "pending"),
            Key("No hay", "bad"),
        )
        across, up = Axis(0, len(drops), "Bytes caídos"), Axis(0, 2, ticks=())
        yield Frame(
            f"Búsqueda {done}: con {amount} bytes {verdict} ruta. "
            f"Sabemos que con {low} se pasa, y con {high}, no.",
            [
                soaked(drops[:amount], steps, side),
                Plot(across, up, marks, keys, aspect=3),
            ],
        )


def backwards(drops: Drops, *, side: int = 71) -> Frames:
    """Se van quitando bytes, y el agua entra por donde puede."""
    before: set[int] = set()
    for left, wet in _floods(drops, side):
        grid = soaked(drops[:left], wet, side)
        grid = painted(grid, wet - before if before else (), FRESH)
        news = f"Con todos los bytes, se mojan {len(wet)} casillas."
        if left < len(drops):
            x, y = drops[left]
            gain = count(len(wet - before), "casilla")
            news = f"Quitamos el {x},{y}: el agua gana {gain}."
            grid = grid._replace(marks=[framed(x, y)])
        if side * side - 1 in wet:
            news += " Una es la salida: ese era el byte."
        yield Frame(news, [grid])
        before = wet


def _floods(drops: Drops, side: int) -> Iterator[tuple[int, set[int]]]:
    for left, memory in rewind(drops, side):
        wet = (at for at, byte in enumerate(memory) if byte == solution.WET)
        yield left, {at - at // (side + 1) for at in wet}
        if memory[exit_of(side)] == solution.WET:
            return
