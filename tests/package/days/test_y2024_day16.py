"""2024/16: every route scored by brute force, and what the scenes claim."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day16.generate import looped
from pasoapaso.y2024.day16.scenes import ALIVE

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 16)], ids=["2024/16"]
)


def every_route(text, turn):
    """Each route from S that never crosses itself, with its points."""
    rows = enumerate(text.split())
    cells = {x + y * 1j: c for y, row in rows for x, c in enumerate(row)}
    routes = [([next(at for at in cells if cells[at] == "S")], 1, 0)]
    for route, heading, points in routes:
        for way, turns in (1, 0), (1j, 1), (-1j, 1), (-1, 2):
            at = route[-1] + heading * way
            if cells[at] != "#" and at not in route:
                total = points + turns * turn + 1
                routes.append(([*route, at], heading * way, total))
    return [(points, route, cells[route[-1]]) for route, _, points in routes]


def best_routes(text, turn):
    found = [
        (n, r) for n, r, symbol in every_route(text, turn) if symbol == "E"
    ]
    best = min((points for points, _ in found), default=None)
    return best, {at for n, route in found if n == best for at in route}


@pytest.mark.parametrize("turn", [1, 2, 1000])
def test_open_rooms_with_the_ends_anywhere(puzzle, turn):
    for seed in range(40):
        rng = Random(seed)
        inside = rng.sample("SE###" + "." * 11, 16)
        rows = ["".join(inside[at : at + 4]) for at in range(0, 16, 4)]
        text = "\n".join(f"#{row}#" for row in ["####", *rows, "####"])
        best, tiles = best_routes(text, turn)
        if best is not None:
            assert solve(2024, 16, 1, text, turn=turn) == best
            assert solve(2024, 16, 2, text, turn=turn) == len(tiles)


def test_a_half_turn_at_the_start_is_two_turns(puzzle):
    assert solve(2024, 16, 1, "#####\n#E.S#\n#####") == 2002


def test_a_walled_off_end_is_searched_for_and_not_found(puzzle):
    text = "######\n#S.#E#\n######"
    with pytest.raises(NoSolution, match="muros"):
        solve(2024, 16, 2, text)
    assert "no hemos dado" in stage(puzzle, "part1", text, {})[-1].caption


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("####\n#SE#\n#..#", "Línea 3, columna 2: el borde"),
        ("####\n#SE.\n####", "Línea 2, columna 4: el borde"),
        ("####\n#S.#\n####", "Falta la meta.*«E»"),
        ("#####\n#SES#\n#####", "Línea 2, columna 4: .*se repite «S»"),
    ],
)
def test_a_maze_is_fenced_and_has_one_of_each_end(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2024, 16, 1, text)


def test_copied_states_are_whole_and_true(puzzle):
    text = looped(Random(3), 5, 0.3)
    cheapest = {}
    for points, route, _ in sorted(every_route(text, 1000), key=lambda r: r[0]):
        cheapest.setdefault(
            f"{route[-1].real:.0f},{route[-1].imag:.0f}", points
        )
    frames = stage(puzzle, "part2", text, {})
    now = frames[20].stats["Puntos"]
    assert set(frames[20].state().split("\n")[1:]) == {
        f"{cell}: {points}"
        for cell, points in cheapest.items()
        if points <= now
    }
    rows = enumerate(frames[-1].state().split())
    lit = {x + y * 1j for y, row in rows for x, c in enumerate(row) if c == "O"}
    assert lit == best_routes(text, 1000)[1]


def test_a_dead_end_stops_being_a_live_route(puzzle):
    text = "######\n#E####\n#.####\n#S...#\n######"
    frames = stage(puzzle, "part1", text, {})
    corridor = [frame.panels[0].cells[3 * 6 + 2] for frame in frames[:5]]
    assert [byte == ALIVE for byte in corridor] == [0, 1, 1, 1, 0]
