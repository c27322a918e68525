"""2022/24: valleys that cannot be crossed, and the route that is drawn."""

from itertools import pairwise
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day24 import program
from pasoapaso.y2022.day24.generate import as_text, storm

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2022, 24)], ids=["2022/24"]
)


def whole_trip(rows, legs):
    """One search over (cell, phase, leg): no leg is assumed to be greedy."""
    top, bottom = program.doors(rows)
    period = len(rows) * len(rows[0])
    queue, seen = [(top, 0, 0)], set()
    for (x, y), minute, leg in queue:
        leg += (x, y) == (bottom, top)[leg % 2]
        if leg == legs:
            return minute
        for dx, dy in program.MOVES:
            cell = x + dx, y + dy
            state = cell, (minute + 1) % period, leg
            if state not in seen and program.is_clear(rows, *cell, minute + 1):
                seen.add(state)
                queue.append((cell, minute + 1, leg))
    return None


@pytest.mark.parametrize(("part", "legs"), [(1, 1), (2, 3)])
def test_any_tiny_valley_is_crossed_or_proved_shut(puzzle, part, legs):
    answers = set()
    for seed in range(150):
        rng = Random(seed)
        width, height = rng.randint(1, 5), rng.randint(1, 4)
        rows = ["".join(rng.choices("><v^.", k=width)) for _ in range(height)]
        try:
            answer = solve(2022, 24, part, as_text(rows))
        except NoSolution:
            answer = None
        assert answer == whole_trip(rows, legs), rows
        answers.add(answer)
    assert None in answers and len(answers) > 8


def test_the_traveller_walks_a_legal_route(puzzle):
    text = storm(Random(2), 9, 5, 0.8)
    rows, frames = program.parse(text), stage(puzzle, "part2", text, {})
    points = [frame.panels[0].marks[-1] for frame in frames]
    route = [(point.x - 1, point.y - 1) for point in points]
    top, bottom = program.doors(rows)
    assert (route[0], route[-1]) == (top, bottom)
    assert top in route[route.index(bottom) :]
    for minute, ((x, y), (i, j)) in enumerate(pairwise(route), 1):
        assert (i - x, j - y) in program.MOVES
        assert program.is_clear(rows, i, j, minute)


def test_the_copied_state_counts_blizzards_that_meet(puzzle):
    frames = stage(puzzle, "part1", as_text(["....", ".>.<"]), {})
    assert frames[1].state().split("\n")[1:] == [
        "#E####",
        "#E...#",
        "#..2.#",
        "####.#",
    ]


@pytest.mark.parametrize(
    ("row", "doubts"), [("v..", 1), ("..^", 1), (".v.", 0)]
)
def test_a_blizzard_that_heads_for_a_door_is_warned_of(puzzle, row, doubts):
    with caveats.collecting() as found:
        solve(2022, 24, 1, as_text(["...", row, "..."]))
    assert len(found) == doubts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#.#\n#.#", "3 × 3"),
        ("##.#\n#..#\n##.#", "Línea 1: .*la entrada"),
        ("#.##\n#..#\n#.>#", "Línea 3: .*cortado"),
        ("#.##\n#.##\n##.#", "Línea 2: .*ninguno más"),
    ],
)
def test_the_wall_is_whole(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2022, 24, 1, text)
