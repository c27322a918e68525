"""La búsqueda sobre el plano, y las rutas que se ahorra recorrer."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Node,
    Path,
    Plot,
    Point,
    highlights,
    spread,
    titled,
    tree,
)
from pasoapaso.spanish import count
from pasoapaso.y2021.day12.halls import Endless
from pasoapaso.y2021.day12.model import END, START, Cave, Caves
from pasoapaso.y2021.day12.panels import Chart, short
from pasoapaso.y2021.day12.replay import Visit, routes, visits
from pasoapaso.y2021.day12.solution import (
    Memo,
    State,
    count_routes,
    find_exits,
    moves,
    ways,
)

OPENING = 12  # Las primeras llamadas se dibujan todas.
MILESTONES = 56  # Después, una por cada tramo de la respuesta.
LONGEST_TRAIL = 12
MOST_CALLS = 50_000  # Las que se apuntan si solo se quieren sus cifras.
MOST_WRITTEN = 200_000  # Con más rutas, no se ofrece copiarlas.


def part1(caves: Caves) -> Frames:
    """La búsqueda, que suma de golpe lo que ya había contado."""
    return _search(caves, 0)


def part2(caves: Caves) -> Frames:
    """Lo mismo, con una repetición en el bolsillo."""
    return _search(caves, 1)


def plan(caves: Caves) -> Frames:
    """El plano, sin más."""
    passages = sum(map(len, caves.values())) // 2
    caption = f"{len(caves)} cuevas y {passages} pasadizos."
    yield Frame(caption, [Chart(caves).draw()])


def choices(caves: Caves) -> Frames:
    """El árbol entero de decisiones, para un plano diminuto."""
    exits = find_exits(caves)

    def grow(state: State) -> Node:
        if state[0] == END:
            return Node(END, role="good")
        children = [grow(following) for following in moves(exits, state)]
        if not children:
            return Node(f"{state[0]} ∅", role="muted")
        return Node(state[0], children, "soft")

    legend = [Key("Una ruta", "good"), Key("Sin salida (∅)", "muted")]
    yield Frame(
        f"{ways(exits, (START, 0, 0), {})} ramas acaban en la salida.",
        [tree(grow((START, 0, 0)), legend=legend)],
    )


def twins(caves: Caves, *, spare: int = 0) -> Frames:
    """Dos recorridos distintos que dejan las mismas opciones."""
    memo: Memo = {}
    count_routes(caves, spare, memo)
    calls = list(visits(caves, spare, memo))
    first = {visit.state: visit.route for visit in calls if visit.is_new}
    again = max(
        (v for v in calls if v.state in first and not v.is_new),
        key=lambda visit: visit.gain,
    )
    chart, both = Chart(caves), (first[again.state], again.route)
    yield Frame(
        f"A los dos les quedan {count(again.gain, 'manera')} de terminar.",
        [chart.draw(route, _trail(route)) for route in both],
    )


def _search(caves: Caves, spare: int) -> Frames:
    chart = Chart(caves)
    memo: Memo = {}
    try:
        answer = count_routes(caves, spare, memo)
    except Endless as reason:
        plot = chart.draw([*reason.pair, reason.pair[0]])
        yield Frame(str(reason), [plot], {"Rutas": "infinitas"})
        raise
    chosen, calls = _highlights(visits(caves, spare, memo), answer)
    curve: list[tuple[float, float]] = []
    drawn = {step for _, (step, _, _) in spread(chosen, 2 * MILESTONES)}

    def state(total: int) -> Callable[[], str] | None:
        text = partial(_as_text, caves, spare, memo, total)
        return text if answer <= MOST_WRITTEN else None

    for step, total, visit in chosen:
        if step in drawn:  # De las demás solo se quieren las cifras.
            curve.append((step + 1, total))
            panels = [chart.draw(visit.route), _progress(curve, calls, answer)]
        yield Frame(
            f"{_trail(visit.route)}. {_news(visit)}",
            panels,
            {"Llamadas": step + 1, "Rutas": total},
            step,
            state=state(total),
        )
    yield Frame(
        f"Hay {count(answer, 'ruta')}. Han bastado {count(calls, 'llamada')} "
        f"y una tabla de {count(len(memo), 'estado')}.",
        [chart.draw(), _progress([*curve, (calls, answer)], calls, answer)],
        {"Llamadas": calls, "Rutas": answer, "Estados": len(memo)},
        step=calls,
        answer=answer,
        state=state(answer),
    )


def _as_text(caves: Caves, spare: int, memo: Memo, total: int) -> str:
    found = sorted(islice(routes(caves, spare, memo), total))
    return titled("Las rutas contadas hasta aquí, en orden alfabético", found)


def _highlights(
    calls: Iterable[Visit], answer: int
) -> tuple[list[tuple[int, int, Visit]], int]:
    """Las llamadas que se dibujan, con su número y su suma; y cuántas hubo."""
    everything, chosen, total, reached = [], [], 0, 0
    opening = highlights(OPENING, MOST_CALLS)
    for step, visit in enumerate(calls):
        total += visit.gain
        milestone = total * MILESTONES // max(answer, 1)
        if step < opening or milestone > reached:
            chosen.append((step, total, visit))
        if step < OPENING + MILESTONES:
            everything.append((step, total, visit))
        reached = milestone
    return everything if step < len(everything) else chosen, step + 1


def _trail(route: Sequence[Cave]) -> str:
    names = [short(cave) for cave in route]
    if len(names) > LONGEST_TRAIL:
        names[1 : 2 - LONGEST_TRAIL] = ["…"]
    return ", ".join(names)


def _news(visit: Visit) -> str:
    if visit.is_new:
        return "Estado nuevo: hay que explorarlo."
    if visit.route[-1] == END:
        return "La salida: una ruta más."
    if not visit.gain:
        return "Ya estuvimos así, y no había forma de salir."
    return f"Ya estuvimos así: {count(visit.gain, 'ruta')} más, sin andar."


def _progress(
    curve: Sequence[tuple[float, float]], calls: int, answer: int
) -> Plot:
    """Las rutas contadas según pasan las llamadas."""
    return Plot(
        Axis(0, calls, "Llamadas"),
        Axis(0, float(max(answer, 1)), "Rutas contadas"),
        [Path([(0, 0), *curve], "strong"), Point(*curve[-1], "active")],
        aspect=2.2,
    )
