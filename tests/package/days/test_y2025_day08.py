"""2025/08: the cells lose no pair, whatever the shape of the cloud."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day08 import program, solution
from pasoapaso.y2025.day08.nearness import closest

pytestmark = pytest.mark.parametrize("puzzle", [find(2025, 8)], ids=["2025/08"])


def square(a, b):
    return sum((p - q) ** 2 for p, q in zip(a, b, strict=True))


def in_a_row(*xs):
    return "\n".join(f"{x},0,0" for x in xs)


@pytest.mark.parametrize(
    "sides", [(3, 3, 3), (500, 500, 500), (900, 900, 0), (10**9, 0, 1)]
)
@pytest.mark.parametrize("wanted", [1, 100, 10**6])
def test_every_pair_comes_once_and_in_order(puzzle, sides, wanted):
    rng = Random(0)
    cloud = {tuple(rng.randint(-s, s) for s in sides) for _ in range(40)}
    boxes = [*sorted(cloud), (7, 5000, -9)]
    found = [(d, *sorted(pair)) for d, *pair in closest(boxes, wanted)]
    every = [(square(*pair), *sorted(pair)) for pair in combinations(boxes, 2)]
    assert sorted(found) == sorted(every)
    assert [d for d, *_ in found] == sorted(d for d, *_ in every)


def test_an_answer_without_a_warning_holds_however_ties_are_broken(puzzle):
    rng, warned = Random(0), []
    for _ in range(60):
        cloud = {tuple(rng.choices(range(1, 9), k=3)) for _ in range(10)}
        boxes = sorted(cloud)
        for part, params in (1, {"pairs": 5}), (2, {}):
            with caveats.collecting() as doubts:
                ours = puzzle.part(part)(boxes, **params)
            warned.append(bool(doubts))
            for _ in range(0 if doubts else 4):
                rng.shuffle(boxes)
                assert puzzle.part(part, "program")(boxes, **params) == ours
    assert 0 < sum(warned) < len(warned) / 2


@pytest.mark.parametrize("pairs", [5, 1000])
def test_too_many_pairs_for_a_small_text_name_the_parameter(puzzle, pairs):
    with pytest.raises(NoSolution, match="«pairs»"):
        solve(2025, 8, 1, in_a_row(1, 3, 7, 15), pairs=pairs)


def test_what_cannot_be_wired_is_refused(puzzle):
    with pytest.raises(InputError, match="repetida"):
        solve(2025, 8, 2, in_a_row(1, 3, 1))
    with pytest.raises(InputError, match="tres coordenadas"):
        solve(2025, 8, 2, "1,2,3\n4,5")
    with pytest.raises(NoSolution):
        solve(2025, 8, 2, "1,2,3")
    heap = [(x, 0, 0) for x in range(3000)]
    with pytest.raises(TooLarge):
        solution.part2([*heap, (10**9,) * 3])


def test_the_copied_state_lists_every_circuit(puzzle):
    text = generate(2025, 8, size=80)
    boxes = program.parse(text)
    parents = {box: box for box in boxes}
    for a, b in program.closest_first(boxes)[:50]:
        program.union(parents, a, b)
    expected = {}
    for box in sorted(boxes):
        expected.setdefault(program.find(parents, box), []).append(box)
    state = stage(puzzle, "part1", text, {"pairs": 50})[-1].state()
    rows = [line.split(": ") for line in state.split("\n")[1:]]
    groups = [program.parse(row.replace(" ", "\n")) for _, row in rows]
    assert sorted(groups) == sorted(expected.values())
    assert [int(size) for size, _ in rows] == list(map(len, groups))
