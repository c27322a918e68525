"""The elves: every round against the rules, far drifts, and the scenes."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2022.day23 import program, solution

PUZZLE = find(2022, 23)


def placed(grove):
    corner = grove.box.top * program.ROW + grove.box.left
    return {corner + elf for elf in program.parse("\n".join(grove.rows()))}


def shape(elves):
    return {elf - min(elves) for elf in elves}


@pytest.mark.parametrize("size", [(1, 9), (9, 1), (8, 6), (5, 11)])
def test_every_round_is_the_programs_however_often_the_board_grows(
    size, monkeypatch
):
    monkeypatch.setattr(solution, "MARGIN", 1)
    rng, (width, height) = Random(1), size
    text = "\n".join(
        "".join(rng.choices("###.", k=width)) for _ in range(height)
    )
    elves = program.parse(text)
    states = islice(solution.spreading(solution.parse(text)), 30)
    for done, (grove, _) in enumerate(states):
        assert placed(grove) == elves
        elves = program.advance(elves, done)


def test_one_elf_rests_and_none_is_refused():
    assert [solve(2022, 23, part, ".#.") for part in (1, 2)] == [0, 1]
    with pytest.raises(InputError, match="ningún elfo"):
        solve(2022, 23, 1, "...")


def test_patience_runs_out(monkeypatch):
    monkeypatch.setattr(solution, "BUDGET", 300)
    with pytest.raises(TooLarge, match="siguen moviéndose"):
        solve(2022, 23, 2, generate(2022, 23, size=9))


@pytest.mark.parametrize("scene", ["part1", "part2"])
def test_the_copied_states_are_the_programs(scene):
    text = generate(2022, 23, size=6)
    elves = program.parse(text)
    for done, frame in enumerate(stage(PUZZLE, scene, text, {})):
        assert shape(program.parse(frame.state())) == shape(elves)
        elves = program.advance(elves, done)


def test_a_clash_is_explained_from_both_ends_and_the_middle():
    (frame, _) = stage(PUZZLE, "part1", "#\n#\n.\n#\n#", {"rounds": 1})
    texts = [explain(frame, 0, 1, y).text for y in (3, 4, 5)]
    assert "al norte. Tiene libre el sur, pero" in texts[0]
    assert "dos" in texts[1]
    assert texts[2].startswith("Tiene libre el norte, pero")


def test_steps_north_and_west_are_the_ones_undone_as_the_article_says():
    elves = program.parse(generate(2022, 23, size=20))
    taken, undone, came = Counter(), Counter(), {}
    for done in range(100):
        following = program.advance(elves, done)
        steps = {
            e: program.propose(e, elves, done) - e for e in elves - following
        }
        taken.update(steps.values())
        undone.update(
            -step for e, step in steps.items() if came.get(e) == -step
        )
        elves, came = following, {e + step: step for e, step in steps.items()}
    north, south, west, east = (undone[s] / taken[s] for s in program.STEPS)
    assert min(north, west) > 1 / 2 and max(south, east) < 1 / 4
