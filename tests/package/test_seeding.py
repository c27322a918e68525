"""A seeded test draws the same whatever ran, or was imported, before it."""

from importlib import import_module

from hypothesis import given, settings
from hypothesis import strategies as st

from support.cases import BY_DAY
from support.mutations import valid_mutants


def draws():
    drawn = []

    @settings(max_examples=100)
    @given(st.text(), st.integers())
    def collect(text, number):
        drawn.append((text, number))

    collect()
    return drawn


def test_importing_a_module_changes_no_draw(tmp_path, monkeypatch):
    before = draws()
    constants = [(f"word {n}", n) for n in range(7000, 7300)]
    (tmp_path / "newcomer.py").write_text(f"CONSTANTS = {constants}")
    monkeypatch.syspath_prepend(tmp_path)
    import_module("newcomer")
    assert draws() == before


def test_a_larger_sweep_starts_with_the_smaller_one():
    puzzle = BY_DAY[2020, 20]
    mutants = valid_mutants(puzzle, 6)
    assert len(set(mutants)) == 6
    assert mutants[:3] == valid_mutants(puzzle, 3)
