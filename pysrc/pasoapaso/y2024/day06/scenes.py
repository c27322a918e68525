"""La guardia y su estela; cada obstáculo de prueba, con el desvío que causa."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Point,
    Role,
    allowed,
    budget,
    framed,
    grid_text,
    highlights,
    spread,
    thin,
)
from pasoapaso.scenes.maps import Place, sketch, stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day06 import solution
from pasoapaso.y2024.day06.solution import OUT, Lab, Leg, Survey

MOST_LABELLED = 25
MOST_LEGS = 600  # Tramos que se dibujan de un desvío.
MOST_FOLLOWED = 24  # Y los que se pueden seguir con la vista.
WAYS = "arriba", "la derecha", "abajo", "la izquierda"
ARROWS = "↑→↓←"
MAP = [
    Key("", "empty", "."),
    Key("Obstáculo", "ink", "#"),
    Key("Inicio", "plain", "^"),
]
TRAIL = [*MAP, Key("Pisada", "soft"), Key("Pisada otra vez", "strong")]
TRIALS = [*MAP, Key("Ronda", "soft"), Key("Trampa", "bad", "O")]
START, TRODDEN, AGAIN = 2, 3, 4
TRAP = AGAIN
State = tuple[int, int]  # Casilla y rumbo.


def part1(lab: Lab) -> Frames:
    """Paso a paso, con una estela. Los cruces se ven, pero no suman."""
    legs, repeated = _until_repeat(
        lab, solution.survey(lab), lab.cells.index("^"), 0
    )
    states = [(cell, way) for way, cells in legs for cell in cells]
    shown = dict(thin(states, budget(360, len(lab.cells))))
    floor = _map(lab, TRAIL)
    cells, seen = bytearray(floor.cells), set()
    tail = max(4, len(states) // 16)
    for step, (cell, way) in enumerate(states):
        is_turn = step > 0 and states[step - 1][0] == cell
        is_new = cell not in seen
        if not is_turn and cells[cell] != START:
            cells[cell] = TRODDEN if is_new else AGAIN
        seen.add(cell)
        if step not in shown:
            continue
        is_last = step == len(states) - 1
        news = f"Avanza hacia {WAYS[way]}."
        if is_last:
            news = "Sale del mapa." if repeated is None else "No saldrá nunca."
        elif is_turn:
            news = f"Gira, y queda mirando hacia {WAYS[way]}."
        elif not (step and is_new):
            news = "Por aquí ya pasó." if step else "Empieza la ronda."
        recent = states[max(step - tail, 0) : step + 1]
        corners = [a for a, b in pairwise(recent) if a[0] == b[0]]
        wake = [_place(lab, at) for at, _ in [recent[0], *corners, recent[-1]]]
        grid = floor._replace(
            cells=bytes(cells),
            marks=[Path(wake, "active"), _guard(lab, cell, way)],
            explain=partial(why_trodden, lab, states, step),
        )
        yield Frame(
            f"{news} Lleva {count(len(seen), 'casilla')}.",
            [grid],
            stats={"Columna": cell % lab.width, "Fila": cell // lab.width}
            | {"Rumbo": ARROWS[way], "Casillas": len(seen)},
            step=step,
            answer=len(seen) if is_last and repeated is None else None,
            state=partial(_as_text, grid, cell, way),
        )


def part2(lab: Lab) -> Frames:
    """Un obstáculo en cada casilla de la ronda, y adónde la manda."""
    tables = solution.survey(lab)
    trials = list(solution.metered(lab, tables))
    floor = _map(lab, TRIALS)
    cells = bytearray(floor.cells)
    for cell, _, _ in trials:
        cells[cell] = TRODDEN
    most, total = budget(120, len(lab.cells)), 0
    shown = _chosen(lab, tables, trials, most)
    explain = partial(why_trap, lab, tables, trials)
    for at, (cell, way, is_trap) in enumerate(trials):
        total += is_trap
        cells[cell] = TRAP if is_trap else TRODDEN
        if at in shown:
            marks, fate = _detour(lab, tables, cell, way)
            grid = floor._replace(
                cells=bytes(cells), marks=marks, explain=explain
            )
            x, y = _place(lab, cell)
            yield Frame(
                f"Con un obstáculo en ({x}, {y}), {fate}. "
                f"Trampas: {number(total)}.",
                [grid],
                stats={"Columna": x, "Fila": y, "Trampas": total},
                step=at + 1,
                state=partial(_with_traps, grid),
            )
    grid = floor._replace(cells=bytes(cells), explain=explain)
    yield Frame(
        f"Casillas probadas: {number(len(trials))}. Trampas: {number(total)}.",
        [grid],
        stats={"Trampas": total},
        step=len(trials) + 1,
        answer=total,
        state=partial(_with_traps, grid),
    )


def late(lab: Lab, *, x: int, y: int) -> Frames:
    """Un obstáculo en un cruce, puesto en cada una de las visitas."""
    tables, cell = solution.survey(lab), y * lab.width + x
    floor = _map(lab, [*MAP, Key("Nuevo", "pending", "O")])
    floor = stamped(floor, [((x, y), len(MAP))])
    titles, corners = ["En la segunda visita", "Desde el principio"], []
    panels, fates = [], []
    for way, cells in solution.route(lab, tables):
        corners.append(_place(lab, cells[0]))
        if cell in cells[1:]:
            marks, fate = _detour(lab, tables, cell, way)
            so_far = Path([*corners, _place(lab, cell - cells.step)], "plain")
            panels.append(
                floor._replace(marks=[so_far, *marks], title=titles.pop())
            )
            fates.append(fate)
    yield Frame("Puesto a tiempo, {}; puesto tarde, {}.".format(*fates), panels)


def jumps(lab: Lab, *, x: int, y: int) -> Frames:
    """Adónde salta la guardia, y qué saltos cambia un obstáculo nuevo."""
    tables, cell = solution.survey(lab), y * lab.width + x
    before = [table[:] for table in tables.stops]
    solution.toggle(lab, tables, cell, True)
    legend = [*MAP, Key("Nuevo", "bad", "O"), Key("Cambia", "pending")]
    for way, (old, new) in enumerate(zip(before, tables.stops, strict=True)):
        changed = [at for at in range(len(lab.cells)) if old[at] != new[at]]
        over = [((x, y), 3), *((_place(lab, at), 4) for at in changed)]
        grid = stamped(_map(lab, legend), over)
        explain = partial(why_jump, lab, tables, cell)
        yield Frame(
            f"En la tabla de ir hacia {WAYS[way]}, el obstáculo cambia "
            f"{count(len(changed), 'destino')} de {len(lab.cells)}.",
            [grid._replace(explain=explain)],
        )


def why_trodden(
    lab: Lab, states: Sequence[State], now: int, x: int, y: int
) -> Explanation:
    """Cuándo ha estado ahí la guardia, y con qué rumbos."""
    cell = y * lab.width + x
    if lab.cells[cell] == "#":
        turns = (a for a, b in pairwise(states[: now + 1]) if a[0] == b[0])
        hits = sum(at + lab.steps[way] == cell for at, way in turns)
        return Explanation(f"Es un obstáculo. Giros que ha causado: {hits}.")
    visits = [
        (step, way) for step, (at, way) in enumerate(states) if at == cell
    ]
    if past := [f"{ARROWS[way]} en el {at}" for at, way in visits if at <= now]:
        return Explanation(f"Cuenta una vez. Momentos: {', '.join(past)}.")
    if visits:
        return Explanation(f"Llegará aquí en el momento {visits[0][0]}.")
    return Explanation("La ronda no pasa por aquí.")


def why_trap(
    lab: Lab,
    tables: Survey,
    trials: Iterable[tuple[int, int, bool]],
    x: int,
    y: int,
) -> Explanation:
    """Qué pasaría con un obstáculo ahí."""
    cell = y * lab.width + x
    for tried, way, _ in trials:
        if tried == cell:
            marks, fate = _detour(lab, tables, cell, way, "c1", "c1")
            return Explanation(f"Con un obstáculo aquí, {fate}.", marks=marks)
    texts = {
        "#": "Aquí ya hay un obstáculo.",
        "^": "Aquí empieza la guardia: no vale poner nada.",
        ".": "La ronda no pasa por aquí: un obstáculo no cambiaría nada.",
    }
    return Explanation(texts[lab.cells[cell]])


def why_jump(lab: Lab, tables: Survey, new: int, x: int, y: int) -> Explanation:
    """Los cuatro saltos desde una casilla."""
    cell = y * lab.width + x
    if lab.cells[cell] == "#" or cell == new:
        return Explanation("Desde un obstáculo no se salta.")
    words, marks = [], []
    for way, arrow in enumerate(ARROWS):
        _, cells = next(solution.legs(lab, tables, cell, way))
        is_out = tables.stops[way][cell] == OUT
        end = _place(lab, cells[-1])
        words.append(f"{arrow} fuera" if is_out else f"{arrow} {end}")
        if len(cells) > 1:
            marks.append(
                Link(x, y, *end, "plain" if is_out else "c1", arrow=True)
            )
    return Explanation(f"Destinos: {'; '.join(words)}.", marks=marks)


def _chosen(
    lab: Lab, tables: Survey, trials: Sequence[tuple[int, int, bool]], most: int
) -> set[int]:
    """Si no caben todas las pruebas, las trampas que aún se pueden seguir."""
    every = list(range(len(trials)))
    if len(trials) <= allowed(most):
        return set(every)
    brief = []
    for _, at in spread((at for at in every if trials[at][2]), 6 * most):
        cell, way, _ = trials[at]
        if len(_diverted(lab, tables, cell, way)[0]) <= MOST_FOLLOWED:
            brief.append(at)
    return {at for _, at in thin(highlights(brief, every) or every, most)}


def _diverted(
    lab: Lab, tables: Survey, cell: int, way: int
) -> tuple[list[Leg], int | None]:
    """Lo que anda tras chocar, con ese rumbo, contra un obstáculo nuevo."""
    solution.toggle(lab, tables, cell, True)
    found = _until_repeat(lab, tables, cell - lab.steps[way], way)
    solution.toggle(lab, tables, cell, False)
    return found


def _until_repeat(
    lab: Lab, tables: Survey, cell: int, way: int
) -> tuple[list[Leg], int | None]:
    """Los tramos hasta salir o repetirse, y en cuál empieza el bucle."""
    legs: list[Leg] = []
    order: dict[State, int] = {}
    for leg in solution.legs(lab, tables, cell, way):
        legs.append(leg)
        if (end := (leg[1][-1], leg[0])) in order:
            return legs, order[end]
        order[end] = len(legs)
    return legs, None


def _detour(
    lab: Lab,
    tables: Survey,
    cell: int,
    way: int,
    lead: Role = "plain",
    ring: Role = "active",
) -> tuple[list[Mark], str]:
    """El dibujo de ese desvío, y cómo acaba."""
    legs, repeated = _diverted(lab, tables, cell, way)
    corners = [_place(lab, cells[-1]) for _, cells in legs[:MOST_LEGS]]
    x, y = _place(lab, cell)
    marks: list[Mark] = [framed(x, y, max(0.5, lab.width / 70), "ink")]
    if repeated is None:
        way, cells = legs[-1]
        marks += [Path(corners, lead), _guard(lab, cells[-1], way, lead)]
        return marks, f"sale tras {count(len(legs) - 1, 'giro')}"
    marks += [
        Path(corners[:repeated], lead),
        Path(corners[repeated - 1 :], ring),
    ]
    return marks, f"cae en un bucle de {len(legs) - repeated} giros"


def _guard(lab: Lab, cell: int, way: int, role: Role = "active") -> Point:
    is_roomy = max(lab.width, len(lab.cells) // lab.width) <= MOST_LABELLED
    return Point(*_place(lab, cell), role, ARROWS[way] * is_roomy)


def _map(lab: Lab, legend: list[Key]) -> Grid:
    return sketch([lab.cells], legend)._replace(width=lab.width)


def _place(lab: Lab, cell: int) -> Place:
    return cell % lab.width, cell // lab.width


def _as_text(grid: Grid, cell: int, way: int) -> str:
    """Con «X» en lo pisado, y la guardia mirando adonde va."""
    keys = [Key("", "empty", symbol) for symbol in ".#XXX" + "^>v<"[way]]
    guard = (cell % grid.width, cell // grid.width), len(keys) - 1
    return grid_text(stamped(grid._replace(legend=keys), [guard]))


def _with_traps(grid: Grid) -> str:
    keys = [key._replace(symbol=key.symbol or ".") for key in grid.legend]
    return grid_text(grid._replace(legend=keys))
