"""2023/23: every walk tried cell by cell, on maps unlike the real ones."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day23 import solution
from pasoapaso.y2023.day23.generate import forest

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2023, 23)], ids=["2023/23"]
)

SLOPES = {">": 1, "v": 1j, "<": -1, "^": -1j}


def open_cells(text):
    rows = enumerate(text.split())
    return {x + y * 1j: c for y, r in rows for x, c in enumerate(r) if c != "#"}


def every_walk(text, part):
    cells = open_cells(text)
    start, *_, goal = cells
    walks = [[start]]
    for walk in walks:
        for slope, way in SLOPES.items():
            at = walk[-1] + way
            is_allowed = part == 2 or cells[walk[-1]] in (".", slope)
            if is_allowed and at in cells and at not in walk:
                walks.append([*walk, at])
    return [walk for walk in walks if walk[-1] == goal]


@pytest.mark.parametrize("part", [1, 2])
def test_clearings_loops_dead_ends_and_any_slope(puzzle, part):
    answers = set()
    for seed in range(60):
        rng = Random(seed)
        top, bottom = (rng.sample("####.", 5) for _ in range(2))
        inside = [
            rng.choices("#.>v<^", [7, 16, 1, 1, 1, 1], k=5) for _ in "abcd"
        ]
        text = "\n".join(map("".join, [top, *inside, bottom]))
        try:
            answer = solve(2023, 23, part, text)
        except NoSolution:
            answer = None
        lengths = [len(walk) - 1 for walk in every_walk(text, part)]
        assert answer == max(lengths, default=None), text
        answers.add(answer)
    assert None in answers and len(answers) > 5


@pytest.mark.parametrize("part", [1, 2])
def test_the_copied_map_marks_a_longest_walk(puzzle, part):
    text = forest(Random(4), 3, 8)
    state = stage(puzzle, f"part{part}", text, {})[-1].state()
    marked = {at for at, c in open_cells(state).items() if c == "O"}
    walks = every_walk(text, part)
    longest = max(map(len, walks))
    assert marked in [set(walk) for walk in walks if len(walk) == longest]
    assert all(a == b for a, b in zip(state, text, strict=True) if a != "O")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#.#", "dos filas"),
        ("#..#\n##.#", "Línea 1: .*la salida"),
        ("#.##\n#..#\n#..#", "Línea 3: .*cortado"),
    ],
)
def test_a_map_has_one_way_in_and_one_way_out(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2023, 23, 1, text)


@pytest.mark.parametrize("part", [1, 2])
def test_a_wide_clearing_is_given_up(puzzle, part, monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 10_000)
    text = "\n".join([".".ljust(14, "#"), *["." * 14] * 14, ".".rjust(14, "#")])
    with pytest.raises(TooLarge, match="demasiados cruces"):
        solve(2023, 23, part, text)
