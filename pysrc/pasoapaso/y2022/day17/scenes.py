"""Las rocas caen chorro a chorro, y la cima se compara con su foto."""

from functools import partial

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Link,
    Path,
    boxed,
    budget,
    thin,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day17.drawing import (
    LEFTWARD,
    LEGEND,
    NAMES,
    RIGHTWARD,
    History,
    Panorama,
    Trend,
    colour,
)
from pasoapaso.y2022.day17.program import SHAPES, Cells, fall
from pasoapaso.y2022.day17.solution import (
    Check,
    Cycle,
    Jets,
    first_rocks,
    search,
    until_hopeless,
)

MOST_FRAMES = 150
SLOW_ROCKS = 25  # Las primeras se ven caer.
SLOW_GUSTS = 170
ROWS = 22
MOST_ROWS = 60


def shapes(jets: Jets) -> Frames:
    """Las cinco rocas, por orden."""
    cells = (
        ((5 * at + x, 3 - y), colour(at + 1))
        for at, shape in enumerate(SHAPES)
        for x, y in shape
    )
    grid = stamped(Grid(22, bytes(88), LEGEND), cells)
    yield Frame("Tras el cubo vuelve la raya.", [grid])


def part1(jets: Jets, *, rocks: int = 2022) -> Frames:
    """Las primeras rocas, a cámara lenta; después, la torre entera."""
    history = History(first_rocks(jets, rocks))
    whole = Panorama(history)
    slow = sum(used <= SLOW_GUSTS for used in history.used[1 : SLOW_ROCKS + 1])
    for n in range(1, slow + 1):
        for frame in _falling(jets, history, n, ROWS):
            panels = [*frame.panels, whole.after(n - 1)]
            yield frame._replace(panels=panels, step=n)
    most = budget(MOST_FRAMES, len(whole.cells), 4_000_000)
    for _, n in thin(range(min(slow + 1, rocks), rocks + 1), most):
        height = history.heights[n]
        well = history.strips([(n, _ceiling(height, ROWS))], ROWS)
        yield Frame(
            f"Con {count(n, 'roca')}, la torre mide {number(height)}.",
            [well._replace(title="La cima"), whole.after(n)],
            _stats(history, n, history.used[n]),
            step=n,
            answer=height if n == rocks else None,
            state=partial(history.text, n),
        )


def falling(jets: Jets, *, first: int, last: int, rows: int) -> Frames:
    """Solo la caída de esas rocas."""
    history = History(first_rocks(jets, last))
    for n in range(first, last + 1):
        yield from _falling(jets, history, n, rows)


def mirage(jets: Jets, *, one: int, other: int) -> Frames:
    """Lo que sigue a dos momentos con el mismo turno."""
    history = History(first_rocks(jets, other + 5))
    line = Link(0.5, 9.5, 15.5, 9.5, "ink")
    for more in range(6):
        ends = [(n + more, history.heights[n] + 9) for n in (one, other)]
        rises = [
            history.heights[n + more] - history.heights[n] for n in (one, other)
        ]
        title = f"Desde la roca {one}, y desde la {other}"
        yield Frame(
            f"Con {count(more, 'roca')} más, la de la izquierda ha subido "
            f"{rises[0]}, y la otra, {rises[1]}.",
            [history.strips(ends, 18)._replace(title=title, marks=[line])],
        )


def laps(jets: Jets, *, amount: int = 4) -> Frames:
    """La torre, cortada cada vez que sube lo que una vuelta."""
    _, _, cycle = _proved(jets)
    rocks = cycle.period * (amount + 1)
    history = History(first_rocks(jets, rocks))
    tops = [(rocks, cycle.growth * (at + 1) - 1) for at in range(amount)]
    yield Frame(
        f"Cada tira mide {count(cycle.growth, 'fila')}.",
        [history.strips(tops, cycle.growth)],
    )


def part2(jets: Jets, *, total: int = 10**12) -> Frames:
    """La foto y el presente, hasta que coinciden; luego, el salto."""
    checks, history, cycle = _proved(jets)
    heights, end = history.heights, len(checks)
    rows = min(max(checks[-1].depth + 4, 16), MOST_ROWS)
    alarms = [at for at, check in enumerate(checks) if check.same_turn][-20:]
    shown = {at for at, _ in thin(checks, MOST_FRAMES)} | {*alarms}
    trend = Trend(cycle)
    for n in sorted(at + 1 for at in shown):
        _, start, depth, same_turn = checks[n - 1]
        ends = [(at, heights[at] - 1) for at in (start, n)]
        pair = history.strips(ends, rows, depth)._replace(
            title=f"La foto (roca {number(start)}) y el presente",
            marks=[boxed(1, 0, 15, min(depth, rows))],
        )
        if n == end:
            news = "mismo turno y misma cima que en la foto. ¡Es un ciclo!"
        elif same_turn:
            news = "mismo turno que en la foto, pero la cima es otra."
        else:
            verb = "importan" if depth > 1 else "importa"
            news = f"de la foto, por ahora {verb} {count(depth, 'fila')}."
        yield Frame(
            f"Roca {number(n)}: {news}",
            [pair, trend.plot(start, n)],
            _stats(history, n, history.used[n]),
            step=n,
            state=partial(history.text, n),
        )
    skipped = cycle.laps(total)
    known = total - skipped * cycle.period
    yield Frame(
        f"Cada {count(cycle.period, 'roca')}, {count(cycle.growth, 'fila')}. "
        f"A la altura con {number(known)}, que es {number(heights[known])}, "
        f"le sumamos {count(skipped, 'vuelta')}: "
        f"{number(cycle.height(total))}.",
        [pair, trend.plot(start, end, onward=True)],
        step=end,
        answer=cycle.height(total),
    )


def _proved(jets: Jets) -> tuple[list[Check], History, Cycle]:
    checks = [
        # Una torre por roca no cabría en memoria.
        check._replace(landing=check.landing._replace(tower=0))
        for check in search(until_hopeless(jets), len(jets))
    ]
    history = History(check.landing for check in checks)
    return checks, history, Cycle(history.heights, checks[-1].start)


def _ceiling(height: int, rows: int) -> int:
    """La fila más alta que se ve, con sitio para la roca siguiente."""
    return max(height + 6, rows - 2)


def _stats(history: History, done: int, used: int) -> dict[str, int]:
    return {"Rocas": done, "Altura": history.heights[done], "Chorros": used}


def _falling(jets: Jets, history: History, n: int, rows: int) -> Frames:
    """La roca `n` al aparecer y tras cada chorro, con el rastro que deja."""
    height, used = history.heights[n - 1], history.used[n - 1]
    gusts = [jets[at % len(jets)] for at in range(used, history.used[n] + 7)]
    rock = {(x + 2, y + height + 3) for x, y in SHAPES[(n - 1) % 5]}
    winds = (1 if gust == ">" else -1 for gust in gusts)
    path = fall(rock, winds, history.around(n))
    top = _ceiling(height, rows)
    well = history.strips([(n - 1, top)], rows)
    trail = [(min(at)[0] + 1, top - min(at)[1]) for at in path]
    for spent, rock in enumerate(path[::2]):
        byte, done = colour(n), n - 1
        news = f"Aparece la roca {n} ({NAMES[(n - 1) % 5].lower()})."
        if spent:
            before, pushed = path[2 * spent - 2 : 2 * spent]
            is_right = gusts[spent - 1] == ">"
            byte = (RIGHTWARD if is_right else LEFTWARD) + (n - 1) % 5
            side = "derecha" if is_right else "izquierda"
            done += rock == pushed
            push = "choca" if pushed == before else "se mueve"
            drop = "se posa" if done == n else "baja"
            news = f"Chorro a la {side}: {push} y {drop}."
        seen = [(x + 1, top - y) for x, y in sorted(rock) if top - y < rows]
        line = [at for at in trail[: 2 * spent + 1] if at[1] < rows]
        grid = stamped(well, ((at, byte) for at in seen))._replace(
            title=f"Vienen: {' '.join(gusts[spent : spent + 6])}",
            marks=[Path(line, "muted")] if spent else [],
            explain=partial(_why_falling, well, seen, history.story(n)),
        )
        in_the_air: Cells = set() if done == n else rock
        yield Frame(
            news,
            [grid],
            _stats(history, done, used + spent),
            state=partial(history.text, done, in_the_air),
        )


def _why_falling(
    well: Grid, rock: list[tuple[int, int]], story: str, x: int, y: int
) -> Explanation:
    assert well.explain
    if (x, y) in rock:
        return Explanation(story, [(*at, "ink") for at in rock])
    return well.explain(x, y)
