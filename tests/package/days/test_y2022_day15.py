"""The beacons: any sensors on a small square, against looking at every cell."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from pasoapaso import NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day15 import program, solution
from pasoapaso.y2022.day15.generate import LIMIT, plant
from pasoapaso.y2022.day15.program import Sensor

PUZZLE = find(2022, 15)
EXAMPLE = PUZZLE.examples["cueva"].input


def covers(sensors, x, y):
    return any(abs(x - s.x) + abs(y - s.y) <= s.radius for s in sensors)


def test_it_tells_no_gap_from_one_and_from_many_wherever_they_are():
    rng, seen = Random(15), Counter()
    for _ in range(120):
        sensors, free = [], sorted(product(range(6), repeat=2))
        while free:
            x, y, r = rng.randint(-2, 7), rng.randint(-2, 7), rng.randrange(4)
            if covers([sensor := Sensor(x, y, r, (x, y + r))], *free[0]):
                sensors.append(sensor)
                free = [cell for cell in free if not covers(sensors, *cell)]
                rng.shuffle(free)
                found = solution.hideouts(sensors, 5)
                assert set(found) <= set(free)
                assert min(len(found), 2) == min(len(free), 2), sensors
                if len(free) == 1:
                    is_inner = {0, 5}.isdisjoint(free[0])
                    seen[is_inner] += 1
                    assert not is_inner or free[0] in program.crossings(sensors)
    assert seen[True] > 5 and seen[False] > 5


def test_the_planted_gap_is_found_at_full_size():
    sensors, (x, y) = plant(Random(2), 9, LIMIT, is_sparse=True)
    assert solution.part2(sensors) == program.part2(sensors) == x * LIMIT + y


def test_every_row_agrees_with_counting_its_cells():
    sensors = program.parse(EXAMPLE)
    beacons = {sensor.beacon for sensor in sensors}
    for row in range(-8, 30):
        cells = {(x, row) for x in range(-30, 50) if covers(sensors, x, row)}
        assert solution.part1(sensors, row=row) == len(cells - beacons)


def test_a_small_text_with_the_real_numbers_names_the_parameters():
    with caveats.collecting() as warnings:
        assert solve(2022, 15, 1, EXAMPLE) == 0
    assert "«row»" in warnings[0]
    with pytest.raises(NoSolution, match=r"varias.*«limit»"):
        solve(2022, 15, 2, EXAMPLE)
    with pytest.raises(NoSolution, match="toda la zona"):
        solve(2022, 15, 2, EXAMPLE, limit=1)


def test_the_copied_state_holds_the_covered_cells():
    state = stage(PUZZLE, "part1", EXAMPLE, {"row": -2})[-1].state()
    spans = [map(int, line.split()) for line in state.split("\n")[1:]]
    copied = [x for low, high in spans for x in range(low, high + 1)]
    sensors = program.parse(EXAMPLE)
    assert copied == [x for x in range(-30, 50) if covers(sensors, x, -2)] != []
