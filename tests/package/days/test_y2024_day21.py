"""2024/21: two routes a move are enough, and the keys shown open the door."""

from itertools import product

import pytest

from pasoapaso import InputError, solve
from pasoapaso.limits import Meter
from pasoapaso.y2024.day21 import naive, program, scenes, solution

PLACES = {
    pad: {key: complex(at % 3, at // 3) for at, key in enumerate(pad)}
    for pad in (program.DOOR, program.ARROWS)
}
STEPS = {"<": -1, ">": 1, "^": -1j, "v": 1j}


@pytest.mark.parametrize(("robots", "starts"), [(1, "0123456789A"), (2, "A70")])
def test_no_zigzag_or_detour_beats_the_two_routes(robots, starts):
    *_, prices = solution.tables(robots)
    rest, meter = "A" * robots, Meter("", budget=10**6)
    for a, b in product(starts, "0123456789A"):
        route = solution.best(a + b, program.DOOR, prices)[1]
        searched = naive.distance(rest + a, rest + b, meter) + 1
        assert solution.price(route, prices) == searched


def obeyed(keys, pad):
    under = {place: key for key, place in PLACES[pad].items() if key != " "}
    place, typed = PLACES[pad]["A"], ""
    for key in keys:
        place += STEPS.get(key, 0)
        typed += under[place] * (key == "A")
    return typed


@pytest.mark.parametrize("code", ["170A", "407A", "0A", "99A"])
def test_the_copied_keys_type_the_code_and_avoid_the_gaps(code):
    *_, last = scenes.part1([code])
    ours, first, second, door = last.state().split("\n")[1:]
    assert obeyed(ours, program.ARROWS) == first
    assert obeyed(first, program.ARROWS) == second
    assert obeyed(second, program.DOOR) == door == code
    assert len(ours) * int(code[:-1]) == solve(2024, 21, 1, code)


def test_the_copied_prices_are_whole():
    *_, last = scenes.part2(["205A"])
    state = dict(line.split(": ") for line in last.state().split("\n")[1:])
    assert len(state) == 25 + 1
    assert int(state["A <"]) + int(state["< A"]) == program.presses(
        "<A", program.ARROWS, 25
    )
    assert int(state["205A"]) == program.presses("205A", program.DOOR, 26)


def test_a_leading_zero_is_typed_but_not_counted():
    assert solve(2024, 21, 1, "007A", robots=0) == 7 * len("<AA^^^<A>>vvvA")


@pytest.mark.parametrize("text", ["205", "A", "2A5A", "205A 731A"])
def test_refusals(text):
    with pytest.raises(InputError, match="esperaba"):
        solve(2024, 21, 1, text)
