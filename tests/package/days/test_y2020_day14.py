"""Huge blocks, tangled overlaps and broken programs of 2020/14."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day14 import naive
from pasoapaso.y2020.day14.program import read_mask

PUZZLE = find(2020, 14)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
ZEROS = "mask = " + "0" * 36

small_writes = st.lists(
    st.tuples(
        st.text("01X", min_size=6, max_size=6),
        st.integers(0, 63),
        st.integers(0, 99),
    ),
    min_size=1,
    max_size=10,
)


def program(writes, padding="0"):
    return "\n".join(
        f"mask = {mask.rjust(36, padding)}\nmem[{address}] = {value}"
        for mask, address, value in writes
    )


def test_the_printed_reader_takes_the_articles_mask():
    assert read_mask("01XX1X") == (0b010010, 0b001101)


@given(small_writes)
def test_thirty_more_floating_bits_multiply_the_listed_sum(writes):
    listed = naive.part2(read(PUZZLE, program(writes)))
    assert solve(2020, 14, 2, program(writes)) == listed
    assert solve(2020, 14, 2, program(writes, padding="X")) == listed << 30


def test_a_hopeless_tangle_is_refused_by_every_route():
    rng = Random(1)
    masks = ["".join(rng.choices("XXXXXXXX01", k=36)) for _ in range(200)]
    text = program((mask, rng.getrandbits(36), 1) for mask in masks)
    with pytest.raises(TooLarge, match="trozos"):
        solve(2020, 14, 2, text)
    with pytest.raises(TooLarge, match="trozos"):
        stage(PUZZLE, "part2", text, {})
    with pytest.raises(TooLarge, match="memoria"):
        naive.part2(read(PUZZLE, text))


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ("mem[1] = 2", 1, "falta una máscara"),
        (f"{ZEROS[:-1]}\nmem[1] = 2", 1, "tiene 35"),
        (f"{ZEROS[:-1]}2\nmem[1] = 2", 1, "símbolos"),
        (f"{ZEROS}\nmem[1] = {2**36}", 2, "36 bits"),
        (f"{ZEROS}\nmem[{2**36}] = 1", 2, "36 bits"),
        (f"{ZEROS}\nmem[1] = 2\n{ZEROS}", 3, "cortado"),
    ],
)
def test_a_broken_program_is_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2020, 14, 1, text)
    assert refusal.value.line == line


def test_the_drawn_memory_ends_as_the_listed_one():
    text = PUZZLE.examples["mosaico"].input
    labels = stage(PUZZLE, "part2", text, {})[-1].panels[0].labels
    drawn = {at: int(label) for at, label in enumerate(labels) if label}
    assert drawn == naive.run(read(PUZZLE, text))
