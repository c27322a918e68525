"""Bitboards against counting cell by cell."""

from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import bits

CELLS = 70


@given(st.text(".#L"))
def test_packing_marks_the_chosen_cells(cells):
    chosen = [at for at, cell in enumerate(cells) if cell != "."]
    assert list(bits.positions(bits.pack(cells, "#L"))) == chosen


@given(st.lists(st.integers(0, 2**CELLS - 1), max_size=20))
def test_a_tally_counts_each_cell(boards):
    tally = bits.add(boards)
    counts = [sum(board >> at & 1 for board in boards) for at in range(CELLS)]
    for amount in range(1, 35):
        enough = [at for at in range(CELLS) if counts[at] >= amount]
        exact = [at for at in range(CELLS) if counts[at] == amount]
        assert list(bits.positions(bits.at_least(tally, amount))) == enough
        assert list(bits.positions(bits.exactly(tally, amount))) == exact
