"""Brute force, parallel buttons and the copied state of 2024/13."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from pasoapaso.y2024.day13 import program
from pasoapaso.y2024.day13.generate import as_text
from pasoapaso.y2024.day13.solution import Machine, cheapest, cost

PUZZLE = find(2024, 13)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
BUTTONS = [(0, 1), (0, 4), (2, 0), (3, 0), (1, 1), (4, 4), (2, 1), (6, 3)]


@pytest.mark.parametrize("limit", [2, None])
def test_every_prize_of_a_small_floor_agrees_with_brute_force(limit):
    presses = range((limit or 12) + 1)
    for (ax, ay), (bx, by) in product(BUTTONS, repeat=2):
        best = {}
        for a, b in product(presses, repeat=2):
            spot = a * ax + b * bx, a * ay + b * by
            best[spot] = min(best.get(spot, 99), 3 * a + b)
        for prize in product(range(13), repeat=2):
            won = cheapest(Machine(ax, ay, bx, by, *prize), limit)
            assert (won and cost(won)) == best.get(prize), (ax, ay, bx, by)


def test_far_prizes_on_parallel_buttons_agree_with_the_program():
    rng, wins = Random(13), 0
    for _ in range(100):
        p, q, goal = rng.randint(1, 99), rng.randint(1, 99), rng.randrange(9000)
        text = as_text([Machine(p, p, q, q, goal, goal)])
        assert solve(2024, 13, 1, text) == program.part1(program.parse(text))
        assert solve(2024, 13, 2, text) == program.part2(program.parse(text))
        wins += solve(2024, 13, 2, text) > 0
    assert 0 < wins < 100


@pytest.mark.parametrize(
    "machine, tokens, verdict",
    [
        ((2, 1, 1, 2, 300, 300), 400, "100 de A y 100 de B hay premio"),
        ((2, 1, 1, 2, 302, 301), 0, "el límite es 100"),
        ((2, 1, 1, 2, 5, 1), 0, "−1 de B, pero no se puede retroceder"),
        ((2, 1, 1, 2, 1, 1), 0, "0,33… de A"),
        ((2, 2, 4, 4, 7, 7), 0, "no dan con él"),
        ((2, 2, 4, 4, 6, 10), 0, "no está en su recta"),
        ((0, 4, 0, 1, 0, 9), 7, "Botones paralelos"),
        ((2, 1, 1, 2, 0, 0), 0, "0 de A y 0 de B hay premio"),
        ((10**99, 10**99 - 1, 1, 1, 1, 10**99), 0, "retroceder"),
    ],
)
def test_the_scene_tells_each_verdict(machine, tokens, verdict):
    frames = stage(PUZZLE, "part1", as_text([machine]), {})
    assert frames[0].answer == tokens and verdict in frames[0].caption
    assert pack(frames)


@pytest.mark.parametrize(
    "text, cause",
    [
        (as_text([(1, 2, 0, 0, 5, 5)]), "Línea 2: este botón no mueve"),
        (as_text([(1, 2, 2, 1, -5, 5)]), "Línea 3: esperaba «Prize"),
        ("Button A: X+1, Y+2\nButton B: X+2, Y+1", "tiene 2 líneas"),
    ],
)
def test_a_broken_machine_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2024, 13, 1, text)


def test_the_copied_presses_reach_their_prizes():
    text = generate(2024, 13, size=20)
    frame = stage(PUZZLE, "part2", text, {})[-1]
    rows, total = frame.state().split("\n")[1:], 0
    for m, row in zip(read(PUZZLE, text), rows, strict=True):
        if row != "sin premio":
            a, b, tokens = map(int, row.split())
            assert a * m.ax + b * m.bx - m.x == 10**13
            assert a * m.ay + b * m.by - m.y == 10**13
            total += tokens
    assert total == frame.answer > 0
