"""The sand: the stack and the rows against single grains, and odd caves."""

from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day14 import program, small, solution

PUZZLE = find(2022, 14)


def test_the_stack_and_the_copied_state_follow_every_grain():
    rng = Random(14)
    for level in 1, 3, 5, 7:
        text = small.invent(rng, level)
        filled = program.parse(text)
        bottom, grains = max(y for _, y in filled) + 1, []
        while program.SOURCE not in filled:
            filled.add(grain := program.fall(filled, bottom))
            grains.append("{},{}".format(*grain))
        frames = stage(PUZZLE, "part2", text, {})
        assert frames[-1].state().split("\n")[1:] == grains
        assert solve(2022, 14, 2, text) == len(grains)


@pytest.mark.parametrize(
    "text",
    [
        "0,3 -> 499,3",
        "900,3 -> 500,3 -> 500,5",
        "3,1 -> 3,6\n499,4 -> 501,4",
        "506,0 -> 506,4\n494,4 -> 494,0",
        "501,0 -> 502,0",
        "500,1 -> 500,1",
    ],
)
def test_rock_at_the_edge_of_reach_does_not_wrap_round(text):
    rock = program.parse(text)
    assert solve(2022, 14, 1, text) == program.part1(rock)
    assert solve(2022, 14, 2, text) == program.part2(rock)


def test_a_cave_that_loses_nothing_says_so():
    with caveats.collecting() as heard:
        assert solve(2022, 14, 1, "497,2 -> 502,2\n498,3 -> 499,3") == 4
    assert "se tapa la fuente" in heard[0]
    with caveats.collecting() as heard:
        assert solve(2022, 14, 1, "499,2 -> 502,2") == 1
    assert not heard


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("498,4 -> 500,6", "ni vertical"),
        ("498,4", "esperaba un trazo"),
        ("498,4 -> 498,6 ->", "esperaba un trazo"),
        ("502,0 -> 498,0", "tapa la fuente"),
        ("500,3 -> 500,0", "tapa la fuente"),
        (f"498,4 -> 498,{solution.DEEPEST + 1}", "profundidad"),
    ],
)
def test_a_bad_stroke_is_refused_at_its_first_line(line, reason):
    with pytest.raises(InputError, match=reason) as caught:
        solve(2022, 14, 1, f"499,2 -> 501,2\n{line}\n{line}")
    assert caught.value.line == 2
