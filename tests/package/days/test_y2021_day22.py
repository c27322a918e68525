"""Crowded, nested and broken steps of 2021/22."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, generate, progress, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day22 import naive, program, solution
from pasoapaso.y2021.day22.generate import line

PUZZLE = find(2021, 22)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def written(steps):
    return "\n".join(line(on, box) for on, box in steps)


def laminae(amount):
    """Thin plates, as many across each axis, that all cross each other."""
    whole = 0, 2 * amount - 1
    return written(
        (True, [(2 * at, 2 * at) if a == axis else whole for a in range(3)])
        for at in range(amount)
        for axis in range(3)
    )


@pytest.mark.parametrize("seed", range(20))
def test_crowded_boxes_agree_with_counting_cubes(seed):
    rng = Random(seed)
    text = written(
        (
            rng.random() < 0.6,
            [sorted(rng.choices(range(-5, 6), k=2)) for _ in "xyz"],
        )
        for _ in range(30)
    )
    steps = read(PUZZLE, text)
    for radius in 0, 2, 5:
        expected = naive.part1(steps, radius=radius)
        assert solution.part1(steps, radius=radius) == expected
    assert solution.part2(steps) == naive.part2(steps) == expected
    assert program.part2(program.parse(text)) == expected
    boxes = [box for box, _ in solution.pieces(steps)]
    assert not any(solution.touch(a, b) for a, b in combinations(boxes, 2))


def test_a_full_size_input_agrees_with_signed_boxes():
    text = generate(2021, 22)
    assert solve(2021, 22, 2, text) == program.part2(program.parse(text))


def test_hundreds_of_nested_boxes_leave_their_shells():
    radii = range(400, 0, -1)
    text = written((r % 2 == 0, [(-r, r)] * 3) for r in radii)
    shells = sum((2 * r + 1) ** 3 - (2 * r - 1) ** 3 for r in radii[::2])
    assert solve(2021, 22, 2, text) == shells


def test_crossing_plates_leave_one_cube_in_eight_unlit():
    assert solve(2021, 22, 2, laminae(15)) == 30**3 - 15**3


def test_endless_splitting_is_stopped(monkeypatch):
    monkeypatch.setattr("pasoapaso.y2021.day22.solution.PATIENCE", 50_000)
    with pytest.raises(TooLarge, match="trocearlas"):
        solve(2021, 22, 2, laminae(15))


def test_a_huge_pile_is_refused_before_comparing_it():
    with pytest.raises(TooLarge, match="cajas cruzadas"):
        solve(2021, 22, 2, written([(True, [(0, 1)] * 3)] * 10_000))


@pytest.mark.parametrize(
    "last, cause",
    [
        ("on x=3..1,y=0..0,z=0..0", "de menor a mayor"),
        ("on x=1..3,y=0..0,z=0..", "esperaba"),
        ("on y=1..3,x=0..0,z=0..0", "esperaba"),
    ],
)
def test_a_broken_step_is_located(last, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 22, 1, f"on x=0..0,y=0..0,z=0..0\n{last}")
    assert refusal.value.line == 2


def test_a_region_that_nothing_reaches_is_drawn_empty():
    [frame] = stage(PUZZLE, "part1", "on x=60..70,y=0..0,z=0..0", {})
    assert frame.answer == 0 and not frame.panels[0].marks


def test_three_thousand_slabs_are_refused_within_the_patience():
    reports = []
    with progress.listening(reports.append), pytest.raises(TooLarge):
        solve(2021, 22, 2, laminae(1000))
    assert reports == []
