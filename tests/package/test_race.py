"""«Compara los enfoques» measures, retires and cross-checks its contenders."""

import pytest

from pasoapaso import progress
from pasoapaso.catalog import find
from pasoapaso.limits import afford
from pasoapaso.race import OUT_OF_TIME, Contender, race
from pasoapaso.scenes.wire import pack


@pytest.fixture
def puzzle():
    seats = find(2020, 11)
    return seats._replace(ladder=seats.ladder._replace(rungs=[4, 6]))


def test_every_measure_is_drawn(puzzle):
    frames = list(race(puzzle, budget=600))
    assert len(pack(frames)[0]["frames"]) == 2 * 2 + 1
    _, table = frames[-1].panels
    assert [reached[:5] for _, reached in table.rows] == ["6, en", "6, en"]


def test_approaches_that_disagree_are_a_bug(puzzle, monkeypatch):
    monkeypatch.setattr(puzzle.module("program"), "part2", lambda *_, **__: -1)
    with pytest.raises(AssertionError, match="discrepan"):
        list(race(puzzle, budget=600))


def test_an_endless_approach_is_stopped_at_a_progress_report():
    def endless():
        while True:
            progress.report(0, 1)

    contender = Contender("naive", "Sin fin", seconds_left=0.01)
    assert contender.attempt(1, endless) is None
    assert contender.stopped == OUT_OF_TIME


def test_a_refused_approach_retires_with_the_reason():
    contender = Contender("naive", "Glotón", seconds_left=600)
    assert contender.attempt(1, lambda: afford("Esto", memory=10**12)) is None
    assert "memoria" in contender.stopped
