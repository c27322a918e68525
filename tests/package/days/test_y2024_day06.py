"""The guard: the jump tables against plain walking, and what the scenes say."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day06 import program, solution

PUZZLE = find(2024, 6)
EXAMPLE = PUZZLE.examples["laboratorio"].input
PEN = ".#..\n...#\n#^..\n..#."


def never_leaves(lab, guard):
    """With more steps than there are states."""
    return any(islice(program.patrol(lab, guard), 4 * len(lab), None))


def traps(lab, guard):
    floor = [cell for cell in lab if lab[cell] == "."]
    return {cell for cell in floor if never_leaves(lab | {cell: "#"}, guard)}


def test_any_map_agrees_with_trying_every_cell_from_the_start():
    rng, outcomes = Random(6), Counter()
    for _ in range(400):
        width, height = rng.randint(1, 8), rng.randint(1, 8)
        cells = rng.choices("...#", k=width * height)
        cells[rng.randrange(len(cells))] = "^"
        rows = range(0, len(cells), width)
        text = "\n".join("".join(cells[at : at + width]) for at in rows)
        night, lab = program.parse(text), solution.parse(text)
        if never_leaves(*night):
            outcomes["stuck"] += 1
            with pytest.raises(NoSolution):
                solution.part2(lab)
            continue
        right = len(traps(*night))
        outcomes[min(right, 1)] += 1
        assert solution.part1(lab) == program.part1(night), text
        assert solution.part2(lab) == program.part2(night) == right, text
    assert len(outcomes) == 3


def test_a_guard_who_never_leaves_is_drawn_but_has_no_answer():
    with pytest.raises(NoSolution, match="no sale nunca"):
        solve(2024, 6, 1, PEN)
    end = stage(PUZZLE, "part1", PEN, {})[-1]
    assert end.answer is None and "nunca" in end.caption


@pytest.mark.parametrize(
    ("text", "words"), [("..\n.#", "alta la guardia"), ("^.\n.^", "columna 2")]
)
def test_there_is_exactly_one_guard(text, words):
    with pytest.raises(InputError, match=words):
        solve(2024, 6, 1, text)


def cells_of(text, symbols):
    lab, _ = program.parse(text + "\n^")
    return {cell for cell in lab if lab[cell] in symbols} - {(0, 12)}


def test_the_copied_state_is_the_programs_at_every_step():
    frames, trodden = stage(PUZZLE, "part1", EXAMPLE, {}), set()
    walk = program.patrol(*program.parse(EXAMPLE))
    arrows = {(0, -1): "^", (1, 0): ">", (0, 1): "v", (-1, 0): "<"}
    for frame, (cell, way) in zip(frames, walk, strict=True):
        trodden.add(cell)
        assert cells_of(frame.state(), arrows[way]) == {cell}
        assert cells_of(frame.state(), "X") == trodden - {cell}
        assert cells_of(frame.state(), "#") == cells_of(EXAMPLE, "#")


def test_the_last_map_marks_and_explains_every_trap():
    end = stage(PUZZLE, "part2", EXAMPLE, {})[-1]
    lab, guard = program.parse(EXAMPLE)
    told = {c for c in lab if "bucle" in end.panels[0].explain(*c).text}
    assert cells_of(end.state(), "O") == told == traps(lab, guard)
