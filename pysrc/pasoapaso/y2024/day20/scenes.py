"""El corredor avanza con su rombo a cuestas, y se encienden los atajos."""

from functools import partial

from pasoapaso.bits import positions
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    budget,
    framed,
    titled,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day20.solution import Track, bands, exits, follow
from pasoapaso.y2024.maze_drawing import SEEN, labelled, plan, shade, with_ramp
from pasoapaso.y2024.mazes import Maze

MOST_FRAMES = 300
GOOD, DOOR = SEEN + 1, SEEN + 2
LANDING = Key("Destino que compensa", "active")


def part1(maze: Maze, *, saving: int = 100) -> Frames:
    """Van quedando marcados los muros que merece la pena cruzar."""
    return _race(maze, 2, saving)


def part2(maze: Maze, *, long_saving: int = 100, reach: int = 20) -> Frames:
    """El rombo barre el circuito."""
    return _race(maze, reach, long_saving)


def best(maze: Maze) -> Frames:
    """El mejor atajo de dos pasos, y el tramo que se salta."""
    track = follow(maze)
    start, end = max(_pairs(track, 2, 1), key=lambda pair: pair[1] - pair[0])
    grid = _timed(
        maze, track, Key("Tramo saltado", "pending"), Key("Atajo", "bad")
    )
    skipped = [(cell, GOOD) for cell in track[start + 1 : end]]
    door = _door(track[start], track[end])
    yield Frame(
        f"Del {start} al {end} en 2 pasos: se ahorran {end - start - 2}.",
        [stamped(grid, [*skipped, (door, DOOR)])],
    )


def crossing(maze: Maze, *, time: int = 0, reach: int = 20) -> Frames:
    """Las dos franjas de un instante, y el rombo en que se cruzan."""
    track = follow(maze)
    a = bands([x + y for x, y in track], reach)[time]
    b = bands([x - y for x, y in track], reach)[time]
    keys = (
        Key("x + y cerca", "c1"),
        Key("x − y cerca", "c5"),
        Key("Las dos", "active"),
    )
    stamps = [
        (track[at], SEEN + layer)
        for layer, board in enumerate([a, b, a & b], 1)
        for at in positions(board)
    ]
    grid = stamped(plan(maze, keys), stamps)
    yield Frame(
        f"El rombo tiene {count((a & b).bit_count(), 'casilla')} de pista.",
        [grid._replace(marks=[Point(*track[time], "ink")])],
    )


def horizon(
    maze: Maze, *, time: int = 0, long_saving: int = 100, reach: int = 20
) -> Frames:
    """Lo que ahorraría un salto de un instante a cada uno de los demás."""
    track = follow(maze)
    first, found = list(exits(track, reach, long_saving))[time]
    ends = range(time, len(track))
    gains = {end: end - time - _length(track, time, end) for end in ends}
    top = max(gains.values()) + 2
    marks: list[Mark] = [
        Link(time, long_saving, ends[-1], long_saving, "muted"),
        Link(first, 0, first, top, "muted"),
        Label(first, 2, "Horizonte", "right"),
        Path(list(gains.items()), "strong"),
        *(
            Point(first + n, gains[first + n], "active")
            for n in positions(found)
        ),
    ]
    across, up = (
        Axis(time, ends[-1], "Instante de destino"),
        Axis(0, top, "Ahorro"),
    )
    yield Frame(
        f"El horizonte del instante {time} es el {first}.",
        [
            Plot(
                across,
                up,
                marks,
                [Key("Compensa, y está al alcance", "active")],
            )
        ],
    )


def _race(maze: Maze, reach: int, saving: int) -> Frames:
    track = follow(maze)
    afford("Dibujar esta pista", memory=len(track) ** 2 // 12)
    found = list(exits(track, reach, saving))
    keys = [LANDING, Key("Muro que compensa cruzar" * (reach == 2), "bad")]
    grid, done = _timed(maze, track, *keys), 0
    amounts = (board.bit_count() for _, board in found)
    most = budget(MOST_FRAMES, len(maze.cells))

    def landings(start: int) -> Track:
        first, board = found[start]
        return [track[first + n] for n in positions(board)]

    for line in tally(amounts, ("Casillas", "Atajos"), most, first_step=0):
        now, ends = line.at, landings(line.at)
        if reach == 2:
            starts, done = range(done, now + 1), now + 1
            doors = (
                _door(track[t], end) for t in starts for end in landings(t)
            )
            grid = stamped(grid, ((door, DOOR) for door in doors))
        x, y = track[now]
        outline = _outline(grid, x, y, reach)
        runner = framed(x, y, role="bad") if grid.labels else Point(x, y, "bad")
        panel = stamped(grid, ((end, GOOD) for end in ends))._replace(
            marks=[*grid.marks, outline, runner],
            explain=partial(_why, track, reach, saving, now),
        )
        news = f"Instante {number(now)}: {count(len(ends), 'atajo')} desde "
        news += f"aquí. Van {number(line.total)}."
        if line.answer is not None:
            news = f"Meta. En total, {count(line.total, 'atajo')} con un "
            news += f"ahorro de {number(saving)} o más."
        heading = f"Van {line.total}. Atajos desde {x},{y} (columna y fila)"
        state = partial(titled, heading, [f"{i},{j}" for i, j in ends])
        yield line.frame(news, [panel], state, {"Desde aquí": len(ends)})


def _outline(grid: Grid, x: int, y: int, reach: int) -> Path:
    """El contorno del rombo, casilla a casilla y sin salirse del plano."""
    left, right = [], []
    for row in range(max(y - reach, 0), min(y + reach + 1, grid.height)):
        arm = reach - abs(row - y)
        for edge in row - 0.5, row + 0.5:
            left.append((max(x - arm, 0) - 0.5, edge))
            right.append((min(x + arm + 1, grid.width) - 0.5, edge))
    return Path([*left, *right[::-1], left[0]], "ink")


def _timed(maze: Maze, track: Track, *keys: Key) -> Grid:
    """El circuito, con el instante de cada casilla."""
    last = len(track) - 1
    grid = with_ramp(plan(maze, keys), "Instante", last)
    grid = stamped(
        grid, ((at, shade(grid, t, last)) for t, at in enumerate(track))
    )
    return labelled(
        grid, ((y * maze.width + x, t) for t, (x, y) in enumerate(track))
    )


def _pairs(track: Track, reach: int, saving: int) -> list[tuple[int, int]]:
    found = enumerate(exits(track, reach, saving))
    return [
        (t, first + n) for t, (first, ends) in found for n in positions(ends)
    ]


def _door(start: tuple[int, int], end: tuple[int, int]) -> tuple[int, int]:
    """El muro que cruza un atajo de dos pasos; en diagonal, uno de los dos."""
    (x, y), (i, j) = start, end
    return (x, j) if x != i and y != j else ((x + i) // 2, (y + j) // 2)


def _length(track: Track, start: int, end: int) -> int:
    (x, y), (i, j) = track[start], track[end]
    return abs(i - x) + abs(j - y)


def _why(
    track: Track, reach: int, saving: int, now: int, x: int, y: int
) -> Explanation:
    if (x, y) not in track:
        return Explanation("No es pista: aquí no puede acabar un atajo.")
    end = track.index((x, y))
    text, length = f"Instante {number(end)}", _length(track, now, end)
    if end <= now:
        return Explanation(f"{text}: ya lo hemos pisado.")
    if length > reach:
        return Explanation(
            f"{text}. Está a {length} pasos, y el atajo da para {reach}."
        )
    gain = end - now - length
    verdict = "cuenta" if gain >= saving else f"no llega a {number(saving)}"
    return Explanation(
        f"{text}, a {count(length, 'paso')}. Ahorra {number(end)} − "
        f"{number(now)} − {length} = {number(gain)}: {verdict}.",
        marks=[Path([track[now], (track[now][0], y), (x, y)], "bad")],
    )
