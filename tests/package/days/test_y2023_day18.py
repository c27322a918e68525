"""The lagoon: any closed walk, against digging it cell by cell."""

from collections import Counter
from random import Random

import pytest

from pasoapaso import NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day18 import program, solution
from pasoapaso.y2023.day18.program import STEPS

PUZZLE = find(2023, 18)
EXAMPLE = PUZZLE.examples["laguna"].input


def dig(moves, scale=1):
    x = y = 0
    for line, (way, length) in enumerate(moves, start=1):
        for _ in range(scale * length):
            x, y = x + STEPS[way][0], y + STEPS[way][1]
            yield (x, y), line


def flooded(moves):
    """The cells that water cannot reach, on a map of double size."""
    trench = dict(dig(moves, 2))
    xs, ys = (range(min(c) - 1, max(c) + 2) for c in zip(*trench, strict=True))
    dry = {(x, y) for x in xs for y in ys}
    wet = [(xs[0], ys[0])]
    for x, y in wet:
        if (x, y) in dry and (x, y) not in trench:
            dry.remove((x, y))
            wet += [(x + dx, y + dy) for dx, dy in STEPS.values()]
    return sum(x % 2 == y % 2 == 0 for x, y in dry)


def test_a_closed_walk_is_measured_unless_it_digs_a_cell_twice():
    rng, seen = Random(18), Counter()
    for _ in range(600):
        moves = [(rng.choice("RDLU"), rng.randint(1, 4)) for _ in range(4)]
        x, y = solution.corners(moves)[-1]
        moves += [("RL"[x > 0], abs(x)), ("DU"[y > 0], abs(y))]
        cells = list(dig(moves))
        lines = solution.clash(solution.corners(moves))
        assert bool(lines) == (len(dict(cells)) < len(cells)), moves
        if lines:
            a, b = ({c for c, at in cells if at == line} for line in lines)
            assert a & b and lines[0] < lines[1]
        else:
            assert solution.measure(moves) == flooded(moves), moves
        seen[bool(lines)] += 1
    assert min(seen[True], seen[False]) > 50


def test_a_ragged_coast_holds_what_a_flood_leaves_dry():
    text = generate(2023, 18, size=60)
    moves = solution.written(program.parse(text))
    assert solve(2023, 18, 1, text) == flooded(moves)


@pytest.mark.parametrize("part", [1, 2])
def test_a_lost_line_gets_no_answer(part):
    with pytest.raises(NoSolution, match="no se cierra"):
        solve(2023, 18, part, EXAMPLE.split("\n", 1)[1])


def test_a_figure_of_eight_names_the_lines_that_cross():
    moves = [("R", 2), ("D", 4), ("R", 2), ("U", 2), ("L", 4), ("U", 2)]
    with pytest.raises(NoSolution, match="líneas 2 y 5"):
        solution.measure(moves)


def test_only_part_two_minds_the_colours():
    text = EXAMPLE.replace("b0)", "bf)", 1)
    assert solve(2023, 18, 1, text) == 72
    with pytest.raises(NoSolution, match="línea 1 acaba en «f»"):
        solve(2023, 18, 2, text)


def test_the_drawn_strips_add_up_to_the_running_total():
    text = generate(2023, 18, size=16)
    *frames, _ = stage(PUZZLE, "part1", text, {})
    for frame in frames:
        cells = frame.panels[0].cells
        assert cells.count(1) - cells.count(2) == frame.stats["Total"]
    assert frames[-1].stats["Total"]
