"""The download holds every step, and says of each what the table says."""

import csv

import pytest

from pasoapaso.scenes import Frame, spread, thin
from pasoapaso.scenes.sheet import sheet
from pasoapaso.scenes.staging import play, stage
from pasoapaso.scenes.wire import pack
from support.cases import each_puzzle, generated


def filled(names, values):
    return frozenset(
        pair for pair in zip(names, values, strict=True) if pair[1]
    )


@each_puzzle
@pytest.mark.slow
def test_the_download_completes_the_table(puzzle):
    text = generated(puzzle)
    for part in puzzle.parts:
        # Any answer will do to spare a long part its seconds.
        is_long = part in puzzle.long_parts
        run = puzzle, f"part{part}", text, {}, 1 if is_long else None
        table, file = pack(stage(*run))[0], sheet(play(*run))
        assert table["steps"] == sorted(table["steps"])
        header, *rows = csv.reader(file.csv.splitlines())
        assert len(set(header)) == len(header)
        saved = {filled(header, row) for row in rows}
        for step, values in zip(table["steps"], table["stats"], strict=True):
            row = filled(["Momento", *table["columns"]], [str(step), *values])
            assert row in saved or not any(values)
        assert (file.held < file.total) == is_long


def counting(steps):
    curve = spread(range(steps), 4)
    for step, _ in thin(range(steps), 4):
        yield Frame("", [], {"Doble": 2 * step, "Curva": len(curve)}, step)


def test_only_the_frames_are_multiplied_and_only_for_the_file():
    rows = "".join(f"{step},{2 * step},3\n" for step in range(9))
    assert sheet(counting(9)) == (f"Momento,Doble,Curva\n{rows}", 9, 9)
    assert len(list(counting(9))) == 3


@pytest.mark.parametrize("steps", [401, 5000])
def test_a_file_that_cannot_hold_every_step_counts_what_it_holds(steps):
    file = sheet(counting(steps))
    assert file.held == len(file.csv.splitlines()) - 1 < file.total == steps
