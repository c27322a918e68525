"""2023/17: a search that counts single steps, and what the scenes claim."""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day17.routes import Survey
from pasoapaso.y2023.loops import trodden

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2023, 17)], ids=["2023/17"]
)


def city(rng, width, height):
    digits = rng.choice(["19", "123456789"])
    return ["".join(rng.choices(digits, k=width)) for _ in range(height)]


def stops(rows, least, most):
    """The cost of stopping at (x, y), by whether one came horizontally."""
    found = {(0, 0, True): 0, (0, 0, False): 0}
    queue, seen = [(0, 0, 0, 0, 1, 0), (0, 0, 0, 1, 0, 0)], set()
    while queue:
        loss, x, y, dx, dy, run = heappop(queue)
        ways = [(dx, dy, run + 1)] * (run < most)
        if run >= least:
            found.setdefault((x, y, bool(dx)), loss)
            ways += [(dy, dx, 1), (-dy, -dx, 1)]
        for i, j, n in ways:
            state = x + i, y + j, i, j, n
            inside = 0 <= x + i < len(rows[0]) and 0 <= y + j < len(rows)
            if inside and state not in seen:
                seen.add(state)
                heappush(queue, (loss + int(rows[y + j][x + i]), *state))
    return found


@pytest.mark.parametrize(
    ("least", "most"), [(1, 1), (1, 3), (2, 2), (2, 5), (4, 10)]
)
def test_any_rectangle_with_any_limits(puzzle, least, most):
    for seed in range(20):
        rng = Random(seed)
        width, height = rng.randint(1, 13), rng.randint(1, 8)
        rows = city(rng, width, height)
        found = stops(rows, least, most)
        ends = [n for s, n in found.items() if s[:2] == (width - 1, height - 1)]
        try:
            answer = solve(2023, 17, 1, "\n".join(rows), least=least, most=most)
        except NoSolution:
            answer = None
        assert answer == min(ends, default=None)


def test_the_drawn_route_is_legal_and_costs_the_answer(puzzle):
    for seed in range(10):
        rows = city(Random(seed), 15, 12)
        survey = Survey(rows, 4, 10)
        corners = survey.route(survey.city.goal)
        runs = [(c - a, d - b) for (a, b), (c, d) in pairwise(corners)]
        assert all(4 <= abs(i + j) <= 10 and not i * j for i, j in runs)
        assert all(bool(a[0]) != bool(b[0]) for a, b in pairwise(runs))
        paid = sum(int(rows[y][x]) for x, y in trodden(corners)[1:])
        assert (corners[-1], paid) == ((14, 11), survey.loss)


def test_crossed_limits_and_a_free_cell_are_refused(puzzle):
    with pytest.raises(InputError, match="«least» no puede ser mayor"):
        solve(2023, 17, 1, "11\n11", least=4)
    with pytest.raises(InputError, match="Línea 2, columna 1"):
        solve(2023, 17, 1, "11\n01")


def test_a_search_that_fails_is_drawn_to_its_end(puzzle):
    last = stage(puzzle, "part2", "11111\n11111", {})[-1]
    assert last.answer is None and "ninguna para en la meta" in last.caption


def test_copied_states_are_whole_and_true(puzzle):
    rows = city(Random(5), 9, 7)
    frame = stage(puzzle, "part1", "\n".join(rows), {})[-4]
    assert set(frame.state().split("\n")[1:]) == {
        f"{x},{y} {'vertical' if across else 'horizontal'}: {loss}"
        for (x, y, across), loss in stops(rows, 1, 3).items()
        if loss <= frame.stats["Calor perdido"]
    }
