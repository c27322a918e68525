"""The almanac: any maps, shuffles or not, against following every seed."""

from functools import reduce
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day05 import program, solution
from pasoapaso.y2023.day05.generate import as_text

PUZZLE = find(2023, 5)
EXAMPLE = PUZZLE.examples["huerto"].input


def plots(text):
    seeds, maps = program.parse(text)
    return {
        reduce(program.convert, maps, seed)
        for start, size in zip(seeds[::2], seeds[1::2], strict=True)
        for seed in range(start, start + size)
    }


def test_spans_reach_the_plots_of_their_seeds_even_when_they_pile_up():
    rng = Random(5)
    for _ in range(150):
        maps = [
            [
                (rng.randrange(25), start, rng.randint(1, 4))
                for start in rng.sample(range(0, 24, 4), rng.randrange(6))
            ]
            for _ in range(7)
        ]
        text = as_text([rng.randint(1, 15) for _ in range(6)], maps)
        seeds, _, stairs = solution.parse(text)
        *_, last = solution.stages(solution.seed_spans(seeds), stairs)
        expected = sorted(plots(text))
        assert [n for span in last for n in range(*span)] == expected
        assert program.part2(program.parse(text)) == expected[0]


def test_maps_that_fold_the_line_do_not_multiply_the_pieces():
    """Each map cuts every span in 16, and stacks the pieces: 16⁷ unmerged."""
    sizes = [16**power for power in range(6, -1, -1)]
    maps = [[(0, at * size, size) for at in range(16)] for size in sizes]
    assert solve(2023, 5, 2, as_text([1, 16**7 - 1], maps)) == 0


@pytest.mark.parametrize(
    ("old", "new", "words", "line"),
    [
        ("\n12 6 3", "\n12 10 3", "se disputan el número 12", 4),
        ("\n12 6 3", "\n12 6", "tres números", 5),
        ("soil-to-f", "water-to-f", "sale de «soil»", 7),
        ("to-location", "to-moon", "llegar a «location»", None),
    ],
)
def test_a_broken_almanac_is_refused(old, new, words, line):
    with pytest.raises(InputError, match=words) as caught:
        solve(2023, 5, 1, EXAMPLE.replace(old, new))
    assert caught.value.line == line


@pytest.mark.parametrize("seeds", ["4 13 21", "4 13 21 0"])
def test_only_part_two_needs_pairs(seeds):
    text = EXAMPLE.replace("4 13 21 5", seeds)
    assert solve(2023, 5, 1, text) == program.part1(program.parse(text))
    with pytest.raises(NoSolution):
        solve(2023, 5, 2, text)


def test_the_last_frame_names_the_winner_and_copies_every_plot():
    frame = stage(PUZZLE, "part2", EXAMPLE, {})[-1]
    assert frame.caption.endswith("semilla 22.")
    rows = [map(int, line.split()) for line in frame.state().split("\n")[1:]]
    assert {low + k for low, size in rows for k in range(size)} == plots(
        EXAMPLE
    )
