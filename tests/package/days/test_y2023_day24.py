"""Edges of the zone, planted rocks and hopeless storms of 2023/24."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day24 import program, solution
from pasoapaso.y2023.day24.generate import aimed, as_text, plant, thrown

PUZZLE = find(2023, 24)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
ROCK = 8, 12, 25, 3, 2, 1
SPEEDS = [1, -1, 2], [-2, 3, 1], [4, 1, -1], [5, 5, 0]
STORM = [aimed(ROCK, t, speeds) for t, speeds in enumerate(SPEEDS, start=2)]


def test_crossings_agree_with_walking_in_half_steps():
    """At speeds of one unit, paths meet on halves: borders and starts too."""
    rng = Random(24)
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    storm = [
        (rng.randint(0, 8), rng.randint(0, 8), 0, *rng.choice(ways), 0)
        for _ in range(60)
    ]
    zone = {(x, y) for x in range(4, 13) for y in range(4, 13)}

    def walk(x, y, _z, vx, vy, _vz):
        return {(2 * x + vx * t, 2 * y + vy * t) for t in range(17)} & zone

    expected = sum(
        a[3] * b[4] != a[4] * b[3] and bool(walk(*a) & walk(*b))
        for a, b in combinations(storm, 2)
    )
    assert expected > 100
    assert solution.part1(storm, low=2, high=6) == expected
    assert program.part1(storm, 2, 6) == expected


def test_the_planted_rock_is_found():
    for rng in map(Random, range(10)):
        rock = thrown(rng)
        assert solution.throw([plant(rng, rock) for _ in range(5)])[0] == rock


def test_a_long_run_of_parallel_stones_is_passed_over():
    parallel = [aimed(ROCK, time, [1, -1, 2]) for time in range(10, 22)]
    assert solution.throw(parallel + STORM)[0] == ROCK
    with pytest.raises(InputError, match="no fijan una sola"):
        solution.throw(parallel)


@pytest.mark.parametrize(
    "storm, cause",
    [
        (STORM[:2], "menos de tres"),
        ([*STORM, aimed(ROCK, -3, [1, 1, 5])], "número 5"),
        ([*STORM, (9, 12, 25, 3, 2, 1)], "número 5"),
        ([(13, *STORM[0][1:]), *STORM[1:]], "enteras"),
    ],
)
def test_a_rock_that_misses_is_no_answer(storm, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2023, 24, 2, as_text(storm))


@pytest.mark.parametrize("other", ["5,5,0 @ -2,-2,0", "5,7,0 @ 0,0,1"])
def test_a_shared_line_or_a_vertical_fall_gets_a_warning(other):
    with caveats.collecting() as heard:
        assert solve(2023, 24, 1, f"1,1,0 @ 1,1,0\n{other}", low=0) == 0
    assert "no lo contamos" in heard[0]


def test_an_empty_zone_is_refused():
    with pytest.raises(InputError, match="zona está vacía"):
        solve(2023, 24, 1, as_text(STORM), high=27)


@pytest.mark.parametrize("size", [6, 12])
def test_the_copied_state_has_every_crossing_and_every_hit(size):
    rng = Random(size)
    rock = thrown(rng)
    storm = [plant(rng, rock) for _ in range(size)]
    pairs = stage(PUZZLE, "part1", as_text(storm), {})[-1].state()
    assert set(pairs.split("\n")[1:]) == {
        f"{i} {j}"
        for (i, a), (j, b) in combinations(enumerate(storm, start=1), 2)
        if program.will_cross(a, b, solution.LOW, solution.HIGH)
    }
    hits = stage(PUZZLE, "part2", as_text(storm), {})[-1].state()
    _, first, *times = hits.split("\n")
    assert first == as_text([rock])
    for hail, time in zip(storm, times, strict=True):
        assert aimed(rock, int(time), hail[3:]) == hail
