"""The presents: the search against a blind one, its limit, and what is fair."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.workshop.cases import Case
from pasoapaso.y2025.day12 import program, solution

PUZZLE = find(2025, 12)
EXAMPLE = PUZZLE.examples["abetos"].input


def placements(rows, width, height):
    found = set()
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        for face, x, y in product(
            (rows, rows[::-1]), range(-2, width), range(-2, height)
        ):
            box = product(range(3), repeat=2)
            cells = [(x + i, y + j) for i, j in box if face[j][i] == "#"]
            if all(0 <= i < width and 0 <= j < height for i, j in cells):
                found.add(sum(1 << j * width + i for i, j in cells))
    return found


def blindly(gifts, width, height):
    floors = {0}
    for rows in gifts:
        spots = placements(rows, width, height)
        floors = {f | s for f in floors for s in spots if not f & s}
    return int(bool(floors))


def test_the_search_agrees_with_trying_every_placement():
    rng, answers = Random(12), []
    for _ in range(120):
        flat = ["".join(rng.sample("#####..." + c, 9)) for c in ".#"]
        shapes = [[cells[:3], cells[3:6], cells[6:]] for cells in flat]
        width, height = rng.randint(2, 5), rng.randint(3, 5)
        a, b = rng.choice([(1, 1), (2, 0), (2, 1), (1, 2)])
        text = "0:\n{}\n\n1:\n{}\n\n".format(*map("\n".join, shapes))
        text += f"{width}x{height}: {a} {b}"
        right = blindly([shapes[0]] * a + [shapes[1]] * b, width, height)
        assert solve(2025, 12, 1, text) == right, text
        assert program.part1(program.parse(text)) == right, text
        answers.append(right)
    assert 20 < sum(answers) < 100


@pytest.mark.parametrize("region", ["40x40: 0 0 228", "900x900: 0 0 100000"])
def test_a_region_that_nothing_decides_is_refused(region, monkeypatch):
    monkeypatch.setattr(solution, "MOST_STATES", 2000)
    with pytest.raises(TooLarge, match="no deciden"):
        solve(2025, 12, 1, EXAMPLE + region)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("1:\n", "2:\n", 6), ("#.#\n", "", 6), ("0 0 3", "0 3", 19)],
)
def test_a_damaged_input_is_refused_at_its_line(old, new, line):
    with pytest.raises(InputError) as refusal:
        solve(2025, 12, 1, EXAMPLE.replace(old, new))
    assert refusal.value.line == line


def test_a_region_that_needs_the_search_is_never_fair():
    text = PUZZLE.pitfalls["justo"].input
    assert Case(PUZZLE, text).is_fair(1)
    assert not Case(PUZZLE, text.replace(": 24", ": 25")).is_fair(1)


def test_the_last_frame_holds_every_verdict_and_a_whole_packing():
    frame = stage(PUZZLE, "part1", EXAMPLE, {})[-1]
    assert frame.state().split("\n")[1:] == ["sí", "no", "sí", "no", "no", "sí"]
    labels = frame.panels[0].labels
    assert sorted(map(labels.count, "12345")) == [5, 5, 6, 6, 7]
