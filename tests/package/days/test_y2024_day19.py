"""2024/19: the table against trying every set of cuts."""

from itertools import pairwise, product
from random import Random

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.y2024.day19 import program, scenes, solution


def by_every_cutting(design, towels):
    total = 0
    for chosen in product([False, True], repeat=len(design) - 1):
        cuts = [0, *(at for at, is_cut in enumerate(chosen, 1) if is_cut)]
        pieces = (design[a:b] for a, b in pairwise([*cuts, len(design)]))
        total += towels.issuperset(pieces)
    return total


def test_every_cut_has_the_ways_of_its_prefix():
    rng = Random(0)
    for _ in range(60):
        lengths = rng.choices([1, 2, 3, 5], k=8)
        towels = ["".join(rng.choices("rg", k=length)) for length in lengths]
        design = "".join(rng.choices("rg", k=8))
        assert solution.table(design, solution.plant(towels))[1:] == [
            by_every_cutting(design[:end], set(towels)) for end in range(1, 9)
        ]


def test_one_and_two_stripes_count_like_fibonacci():
    assert solve(2024, 19, 2, "r, rr\n\n" + "r" * 99) == 354224848179261915075


def test_a_repeated_towel_counts_once_and_is_pointed_out():
    with caveats.collecting() as heard:
        assert solve(2024, 19, 2, "r, g, r\n\nrgr") == 1
    assert "repetida" in heard[0]


@pytest.mark.parametrize(
    "text", ["r,, g\n\nrg", "r, g,\n\nrg", "r,\ng\n\nrg", "r\n\n" + "r" * 201]
)
def test_refusals(text):
    with pytest.raises(InputError):
        solve(2024, 19, 1, text)


def test_the_copied_state_has_every_design():
    text = generate(2024, 19, size=12).rstrip()
    towels, designs = program.parse(text)
    *_, last = scenes.part2(solution.parse(text.replace(" ", "")))
    assert last.state().split("\n")[1:] == [
        f"{design}: {program.arrangements(design, towels)}"
        for design in designs
    ]
