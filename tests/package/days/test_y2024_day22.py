"""2024/22: the tables and the bounds, against plain simulation."""

from collections import Counter
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day22 import bounds, linear, program, solution

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 22)], ids=["2024/22"]
)


def seeds(amount):
    rng = Random(amount)
    return [rng.randint(1, program.MASK) for _ in range(amount)]


def test_a_leap_round_the_whole_cycle_changes_nothing(puzzle):
    assert solve(2024, 22, 1, "5\n70000", steps=2**24 - 1) == 70005


def test_the_tables_give_the_simulated_prices(puzzle):
    some = [0, program.MASK, *seeds(5)]
    prices = [s % 10 for seed in some for s in program.secrets(seed, 99)]
    assert list(linear.market(some, 99).prices) == prices


def test_the_census_counts_every_run_once_across_chunks(puzzle):
    prices = bytes(Random(1).choices(range(10), k=bounds.CHUNK + 10))
    digits = "".join(map(str, prices))
    runs = Counter(int(digits[at : at + 5]) for at in range(len(digits) - 4))
    assert bounds.census(prices) == [runs[run] for run in range(10**5)]


@pytest.mark.parametrize(
    ("buyers", "changes"),
    [(seeds(401), 4), (seeds(41), 600), ([0, 7, 7, *seeds(40)], 601)],
    ids=["mostly straddling", "odd length", "overflowing counts"],
)
def test_the_bounds_find_the_best_signal(puzzle, buyers, changes):
    assert len(buyers) >= solution.FEW
    totals = program.bananas(buyers, changes)
    total, signal = solution.best_signal(buyers, changes)
    assert total == totals[signal] == max(totals.values())


def test_a_seed_past_24_bits_and_a_vast_market_are_refused(puzzle):
    with pytest.raises(InputError, match=r"Línea 2.*máximo"):
        solve(2024, 22, 1, f"1\n{2**24}")
    with pytest.raises(TooLarge):
        solve(2024, 22, 2, "1\n" * 40_000)


def test_the_state_lists_what_each_buyer_pays(puzzle):
    buyers = seeds(5)
    _, signal = solution.best_signal(buyers, 300)
    text = "\n".join(map(str, buyers))
    last = stage(puzzle, "part2", text, {"changes": 300})[-1]
    assert last.state().split("\n")[1:] == [
        f"{seed} {program.offers(seed, 300).get(signal, 0)}" for seed in buyers
    ]
