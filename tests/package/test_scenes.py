"""Every part has a scene that can be drawn and ends on its answer."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution
from pasoapaso.scenes import Grid, thin
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from support.cases import (
    each_case,
    each_puzzle,
    external_cases,
    generated,
    outcome,
    own_cases,
    quick_params,
)
from support.mutations import valid_mutants

MOST_FRAMES = 400
MOST_BYTES = 24_000_000
FIRST_REAL = [case for case in external_cases() if case.name == "real-1"]


def check_grid(grid):
    assert grid.cells and len(grid.cells) % grid.width == 0
    assert grid.ramp or max(grid.cells) < len(grid.legend)
    assert len(grid.labels) in {0, len(grid.cells)}
    assert grid.width % (len(grid.columns) or 1) == 0
    assert grid.height % (len(grid.rows) or 1) == 0
    if not grid.explain:
        return
    size = len(grid.cells)
    for cell in {*range(0, size, size // 12 + 1), size - 1}:
        explanation = grid.explain(cell % grid.width, cell // grid.width)
        assert explanation.text
        for x, y, _ in explanation.cells:
            assert 0 <= x < grid.width and 0 <= y < grid.height


def check_scene(puzzle, part, text, params, answer):
    try:
        frames = stage(puzzle, f"part{part}", text, params)
    except NoSolution:
        assert answer == "NoSolution"
        return
    ending = frames[-1].answer
    assert ("NoSolution" if ending is None else str(ending)) == answer
    assert len(frames) <= MOST_FRAMES
    assert all(f.caption and 1 <= len(f.panels) <= 3 for f in frames)
    assert any(frame.stats for frame in frames)
    for frame in frames[0], frames[len(frames) // 2], frames[-1]:
        assert frame.state is None or frame.state()
        for panel in frame.panels:
            if isinstance(panel, Grid):
                check_grid(panel)
    scene, cells = pack(frames)
    assert sum(map(len, scene["frames"])) + len(cells) <= MOST_BYTES


@each_case([*own_cases(), *FIRST_REAL])
def test_scene_ends_on_the_known_answer(case):
    check_scene(case.puzzle, case.part, case.text, case.params, case.answer)


@each_puzzle
@pytest.mark.slow
def test_scene_ends_on_the_answer_at_full_size(puzzle):
    text = generated(puzzle)
    for part in puzzle.parts:
        params = quick_params(puzzle, part) if puzzle.long_parts else {}
        answer = outcome(puzzle, part, text, params)
        check_scene(puzzle, part, text, params, answer)


@each_puzzle
@pytest.mark.slow
def test_scene_draws_whatever_the_solver_accepts(puzzle):
    for text in valid_mutants(puzzle, 20):
        for part in puzzle.parts:
            params = quick_params(puzzle, part)
            try:
                answer = outcome(puzzle, part, text, params)
            except InputError:
                continue
            check_scene(puzzle, part, text, params, answer)


@given(st.integers(1, 3000), st.integers(4, 300))
def test_thinning_keeps_both_ends_and_an_even_stride(length, most):
    kept = [step for step, _ in thin(range(length), most)]
    assert (kept[0], kept[-1]) == (0, length - 1)
    assert min(length, most // 2) <= len(kept) <= most
    assert len({b - a for a, b in pairwise(kept[:-1])}) <= 1
