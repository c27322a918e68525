"""2022/16: the pruned search against walking the cave minute by minute."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.y2022.day16 import program, scenes, solution
from pasoapaso.y2022.day16.generate import as_text, dig
from pasoapaso.y2022.day16.solution import Scan


def by_the_minute(scan, minutes, walkers):
    states = {(("AA",) * walkers, frozenset()): 0}
    for _ in range(minutes):
        following = {}
        for (places, opened), pressure in states.items():
            pressure += sum(scan.rates[name] for name in opened)
            for moved in product(*([p, *scan.tunnels[p]] for p in places)):
                pairs = zip(places, moved, strict=True)
                stayed = {a for a, b in pairs if a == b and scan.rates[a]}
                key = tuple(sorted(moved)), opened | stayed
                following[key] = max(following.get(key, 0), pressure)
        states = following
    return max(states.values())


def test_small_caves_even_with_flow_at_the_start():
    rng = Random(0)
    for _ in range(16):
        tree = [(rng.randrange(n), n, rng.randint(0, 1)) for n in range(1, 5)]
        scan = dig(rng, rng.choices(range(1, 9), k=4), tree)
        scan.rates["AA"], minutes = rng.choice([0, 5]), rng.randint(1, 9)
        for walkers, part in enumerate([solution.part1, solution.part2], 1):
            expected = by_the_minute(scan, minutes, walkers)
            assert part(scan, minutes=minutes) == expected


@pytest.mark.slow
def test_pruning_loses_nothing_when_time_runs_out():
    for seed in range(30):
        scan = program.parse(text := generate(2022, 16, seed, 10))
        for part, plain in enumerate([program.part1, program.part2], 1):
            minutes = 10 + seed // 2
            assert solve(2022, 16, part, text, minutes=minutes) == plain(
                scan, minutes
            )


def test_a_valve_out_of_reach_is_pointed_out():
    tunnels = {"AA": ["BB"], "BB": ["AA"], "CC": ["DD"], "DD": ["CC"]}
    text = as_text(Scan({"AA": 0, "BB": 1, "CC": 9, "DD": 0}, tunnels))
    with caveats.collecting() as heard:
        assert solve(2022, 16, 1, text) == 28
    assert "sin camino" in heard[0]


@pytest.mark.parametrize(
    ("tunnels", "words"),
    [
        ({"AA": ["BB"]}, "no tiene línea"),
        ({"AA": ["BB"], "BB": ["BB"]}, "no lo menciona"),
        ({"CC": ["BB"], "BB": ["CC"]}, "de salida"),
    ],
)
def test_refusals(tunnels, words):
    with pytest.raises(InputError, match=words):
        solve(2022, 16, 1, as_text(Scan(dict.fromkeys(tunnels, 1), tunnels)))


def test_the_copied_state_is_a_schedule_worth_the_answer():
    scan = read(find(2022, 16), generate(2022, 16, size=7))
    *_, last = scenes.part2(scan)
    rows = [line.split()[:2] for line in last.state().split("\n")[1:]]
    assert len({name for _, name in rows}) == len(rows)
    worth = sum(scan.rates[name] * (26 - int(at)) for at, name in rows)
    assert worth == program.part2(scan)
