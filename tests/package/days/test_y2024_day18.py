"""2024/18: rewinding against trying every moment, and wrong parameters."""

from itertools import pairwise
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day18 import program, small
from pasoapaso.y2024.day18.generate import as_text

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 18)], ids=["2024/18"]
)


def rain(seed, side):
    """It repeats cells, and spares no corner."""
    rng = Random(seed)
    return [(rng.randrange(side), rng.randrange(side)) for _ in range(60)]


@pytest.mark.parametrize("side", [2, 4, 6])
def test_the_culprit_is_the_first_to_cut_and_joins_two_borders(puzzle, side):
    for seed in range(15):
        drops, last = rain(seed, side), side - 1
        x, y = next(
            drop
            for n, drop in enumerate(drops, 1)
            if (last, last) not in program.distances(drops[:n], side)
        )
        assert solve(2024, 18, 2, as_text(drops), side=side) == f"{x},{y}"
        frames = stage(puzzle, "part2", as_text(drops), {"side": side})
        chain = frames[-1].panels[0].marks[0].points
        assert (x, y) in chain
        assert set(chain) <= set(drops[: drops.index((x, y)) + 1])
        for (a, b), (c, d) in pairwise(chain):
            assert max(abs(a - c), abs(b - d)) == 1
        ends = chain[0], chain[-1]
        assert any(j == 0 or i == last for i, j in ends)
        assert any(i == 0 or j == last for i, j in ends)


def test_a_small_text_with_the_real_numbers_names_the_parameters(puzzle):
    text = puzzle.examples["memoria"].input
    with pytest.raises(InputError, match=r"«side».*«fallen»"):
        solve(2024, 18, 1, text)
    with caveats.collecting() as heard:
        solve(2024, 18, 2, text)
    assert "«side»" in heard[0]
    with pytest.raises(NoSolution, match="«side»"):
        solve(2024, 18, 2, "3,3")
    with pytest.raises(NoSolution, match=r"número 17.*«fallen»"):
        solve(2024, 18, 1, text, side=7)
    with pytest.raises(InputError, match=r"Línea 4: .*«side»"):
        solve(2024, 18, 2, text, side=6)


def test_a_line_holds_two_numbers(puzzle):
    with pytest.raises(InputError, match=r"Línea 2: .*3 números"):
        solve(2024, 18, 1, "1,2\n3,4,5")


def test_a_cut_before_byte_1024_is_unfair(puzzle):
    for drops, is_fair in ([(70, 69)], True), ([(70, 69), (69, 70)], False):
        assert small.fair(drops, as_text(drops)) == is_fair


def test_the_copied_state_is_the_whole_memory(puzzle):
    text = generate(2024, 18)
    state = stage(puzzle, "part1", text, {})[-1].state().split()
    drawn = {
        f"{x},{y}" for y in range(71) for x in range(71) if state[y][x] == "#"
    }
    assert drawn == set(text.split()[:1024])
