"""2020/10: gaps of two, broken chains and repeated adapters."""

from itertools import accumulate, product

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day10 import naive, program, solution

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2020, 10)], ids=["2020/10"]
)


def test_any_mix_of_gaps_is_counted_as_by_listing(puzzle):
    for gaps in product([1, 2, 3], repeat=6):
        adapters = list(accumulate(gaps))
        chain = [0, *adapters, adapters[-1] + 3]
        assert solution.part1(adapters) == gaps.count(1) * (gaps.count(3) + 1)
        assert solution.part2(adapters) == naive.part2(chain)
        assert program.part2(chain) == solution.part2(adapters)


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(("text", "gap"), [("4", "0 a 4"), ("6\n2", "2 a 6")])
def test_a_broken_chain_names_its_gap(puzzle, part, text, gap):
    with pytest.raises(NoSolution, match=gap):
        solve(2020, 10, part, text)


@pytest.mark.parametrize(
    ("text", "cause"), [("2\n2", "distintos"), ("2\n0", "mínimo")]
)
def test_a_bad_adapter_is_located(puzzle, text, cause):
    with pytest.raises(InputError, match=f"Línea 2.*{cause}"):
        solve(2020, 10, 1, text)


def test_counts_too_big_for_a_float_are_drawn(puzzle):
    text = "\n".join(map(str, range(1, 3000)))
    answer = stage(puzzle, "part2", text, {})[-1].answer
    assert answer == solve(2020, 10, 2, text) > 10**400


def test_listing_the_chains_of_a_real_input_is_refused(puzzle):
    with pytest.raises(TooLarge):
        naive.part2(program.parse(generate(2020, 10)))
