"""The cinema's floor: loops of any shape, against a check of every tile."""

from itertools import combinations, product
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.workshop.cases import Case
from pasoapaso.y2025.day09 import program, solution

PUZZLE = find(2025, 9)


def outline(squares):
    """The points round those unit squares, if they make one simple loop."""
    sides = set()
    for x, y in squares:
        ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        sides |= set(zip(ring, ring[1:] + ring[:1], strict=True))
    sides = sorted((a, b) for a, b in sides if (b, a) not in sides)
    following, points = dict(sides), [sides[0][0]]
    while (point := following[points[-1]]) not in points:
        points.append(point)
    return points if len(points) == len(sides) else None


def planted(rng):
    """Red tiles, some in mid-run, and all the tiles that their loop holds."""
    squares = {(2, 2)}
    for _ in range(60):
        x, y = rng.randrange(5), rng.randrange(5)
        if outline(squares | {(x, y)}):
            squares.add((x, y))
    xs, ys = (sorted(rng.sample(range(11), 6)) for _ in range(2))
    points = outline(squares)
    reds = [
        (xs[x], ys[y])
        for at, (x, y) in enumerate(points)
        if rng.random() < 0.1
        or program.area(points[at - 1], points[(at + 1) % len(points)]) == 4
    ]
    corners = [((xs[x], ys[y]), (xs[x + 1], ys[y + 1])) for x, y in squares]
    good = set().union(*(tiles(a, b) for a, b in corners))
    return reds[:: rng.choice([1, -1])], good


def tiles(a, b):
    spans = (range(min(p), max(p) + 1) for p in zip(a, b, strict=True))
    return set(product(*spans))


def test_both_versions_agree_with_looking_at_every_tile():
    rng = Random(9)
    for _ in range(60):
        reds, good = planted(rng)
        boxes = [tiles(a, b) for a, b in combinations(reds, 2)]
        inside = max(len(box) for box in boxes if box <= good)
        assert solution.part1(reds) == max(map(len, boxes)), reds
        assert solution.part2(reds) == program.part2(reds) == inside, reds


def test_a_yard_whose_gate_has_no_width_is_still_outside():
    text = "0,0 4,0 4,2 2,2 2,7 7,7 7,2 5,2 5,0 9,0 9,9 0,9".replace(" ", "\n")
    assert solve(2025, 9, 2, text) == program.part2(program.parse(text)) == 24


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("1,1 5,1 5,4 2,4", "no se cierra", 4),
        ("1,3 5,3 5,1 3,1 3,5 1,5", "se pisa", 4),
        ("1,1 2,1 2,1 1,1 1,4", "se pisa", 4),
        ("3,3 3,3", "la misma", None),
    ],
)
def test_only_part_2_needs_a_simple_loop(text, words, line):
    text = text.replace(" ", "\n")
    assert solve(2025, 9, 1, text) == program.part1(program.parse(text))
    with pytest.raises(InputError, match=words) as refusal:
        solve(2025, 9, 2, text)
    assert refusal.value.line == line


def test_a_largest_rectangle_outside_is_not_fair():
    assert Case(PUZZLE, PUZZLE.pitfalls["esquinas"].input).is_fair(2)
    assert not Case(PUZZLE, PUZZLE.pitfalls["patio"].input).is_fair(2)


def test_the_state_names_the_corners_of_the_record():
    for frame in stage(PUZZLE, "part2", PUZZLE.examples["vestibulo"].input, {}):
        a, b = program.parse(frame.state().partition("\n")[2])
        assert program.area(a, b) == frame.stats["Récord"]
    assert {a, b} == {(16, 1), (4, 6)}
