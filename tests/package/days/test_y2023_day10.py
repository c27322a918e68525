"""The pipe loop: parity and Pick's theorem, against a flood at double size."""

from itertools import pairwise, product
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day10 import program, small
from pasoapaso.y2023.day10.generate import plant
from pasoapaso.y2023.loops import crumple, square

PUZZLE = find(2023, 10)


def left_dry(loop, side):
    steps = pairwise(loop + loop[:1])
    pipe = {(a + c, b + d) for (a, b), (c, d) in steps}
    pipe |= {(2 * x, 2 * y) for x, y in loop}
    dry = set(product(range(-1, 2 * side), repeat=2)) - pipe
    pending = [(-1, -1)]
    for x, y in pending:
        near = dry & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        dry -= near
        pending += near
    return sum(x % 2 == y % 2 == 0 for x, y in dry)


def test_a_planted_loop_is_found_even_along_the_edges():
    rng = Random(10)
    for bumps in range(40):
        loop = crumple(
            rng, square(3, 8), lambda c: min(c) > 0 and max(c) < 11, bumps
        )
        rows = plant(rng, 12, loop).split("\n")
        text = "\n".join(row[1:-1] for row in rows[1:-1])
        assert solve(2023, 10, 1, text) == len(loop) // 2
        assert solve(2023, 10, 2, text) == left_dry(loop, 12)
        assert program.part2(program.parse(text)) == left_dry(loop, 12)


def test_a_dead_end_at_the_start_is_skipped_with_a_warning():
    with caveats.collecting() as warnings:
        assert solve(2023, 10, 1, "F-S-\n|.|.\nL-J.") == 4
    assert "3 tubos" in warnings[0]


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("F7 LJ", InputError, "Falta .*«S»"),
        ("S7 LS", InputError, "columna 2: aquí se repite"),
        ("S7 L-", NoSolution, "Ninguna tubería"),
        ("7S JL", NoSolution, "Ninguna tubería"),
        ("F7. LS7 .LJ", NoSolution, "dos circuitos"),
    ],
)
def test_there_must_be_one_start_and_one_loop(text, error, words):
    with pytest.raises(error, match=words):
        solve(2023, 10, 1, text.replace(" ", "\n"))


def test_a_counterexample_keeps_the_pipe_under_the_start():
    assert small.akin("S7\nLJ", "S-7\nL-J")
    assert not small.akin("S7\nLJ", "FS\nLJ")


def test_the_copied_states_are_the_whole_field():
    text = generate(2023, 10, 3, 24)
    walked, marked = (
        stage(PUZZLE, scene, text, {})[-1].state()
        for scene in ("part1", "part2")
    )
    assert len(walked) == len(text.rstrip())
    assert sum(map(walked.count, "|-LJ7FS")) == 2 * solve(2023, 10, 1, text)
    assert marked.count("I") == solve(2023, 10, 2, text) > 0
    assert marked.replace("I", ".") == walked
