"""The falling rocks: the jump against simulation, deep wells, and the state."""

from itertools import islice, pairwise, product
from random import Random

import pytest

from pasoapaso import solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day17 import program, solution
from pasoapaso.y2022.day17.generate import repeats

PUZZLE = find(2022, 17)
WELL = PUZZLE.examples["sima"].input.strip()


def test_the_jump_lands_where_the_simulation_does():
    rng = Random(17)
    lists = ["".join(rng.choices("<>", k=size)) for size in range(1, 40, 4)]
    for jets in "<", ">", *lists:
        heights = [at.height for at in islice(solution.drops(jets), 700)]
        for total in 1, 7, 333, 700:
            assert solution.part2(jets, total=total) == heights[total - 1]


def test_a_well_deeper_than_any_usual_snapshot_is_no_trap():
    landings = list(islice(solution.drops(WELL), 5000))
    sunk = (a.height - b.row for a, b in pairwise(landings))
    assert max(sunk) == 280
    assert solve(2022, 17, 2, WELL, total=5000) == landings[-1].height


@pytest.mark.slow
def test_every_list_of_up_to_ten_jets_repeats():
    for size in range(1, 11):
        assert all(repeats("".join(j), 300) for j in product("<>", repeat=size))


def test_an_unproved_cycle_is_refused(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 1000)
    with pytest.raises(TooLarge, match="no adivinar"):
        solve(2022, 17, 2, WELL)
    with pytest.raises(TooLarge, match="«rocks»"):
        solve(2022, 17, 1, WELL)


def test_the_copied_state_is_the_whole_tower():
    text = PUZZLE.examples["rafagas"].input
    frames = stage(PUZZLE, "part1", text, {"rocks": 60})
    assert frames[0].state() == "|..@@@@.|\n" + "|.......|\n" * 3 + "+-------+"
    tower = set(program.FLOOR)
    list(islice(program.drops(program.parse(text), tower), 60))
    rows = frames[-1].state().split("\n")[-2::-1]
    assert tower - program.FLOOR == {
        (x - 1, y)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol == "#"
    }
