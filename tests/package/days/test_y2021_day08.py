"""Every wiring, wrapped entries and false digits of 2021/08."""

from itertools import permutations
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day08 import solution
from pasoapaso.y2021.day08.generate import entry
from pasoapaso.y2021.day08.model import Display
from pasoapaso.y2021.day08.wiring import SHAPES, WIRES, untangle

PUZZLE = find(2021, 8)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
THREE = PUZZLE.examples["tres-visores"].input
HEALTHY = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"


@pytest.fixture(scope="module")
def rewirings():
    """The ten digits, in order, under each of the 5040 wirings."""
    tables = (str.maketrans(WIRES, "".join(p)) for p in permutations(WIRES))
    return [list(map(frozenset, HEALTHY.translate(t).split())) for t in tables]


def test_every_digit_is_read_under_every_wiring(rewirings):
    for patterns in rewirings:
        display = Display(sorted(patterns, key=sorted), patterns[::-1])
        assert solution.reading(display) == 9876543210
        assert untangle(display.patterns)


def test_one_wrong_pattern_passes_only_if_it_makes_a_rewiring(rewirings):
    genuine = set(map(frozenset, rewirings))
    for digit in range(10):
        for bits in range(1, 128):
            patterns = list(SHAPES)
            patterns[digit] = frozenset(
                wire for at, wire in enumerate(WIRES) if bits >> at & 1
            )
            assert bool(untangle(patterns)) == (frozenset(patterns) in genuine)


def test_planted_readings_are_found():
    rng = Random(8)
    for value in 0, 7, 690, 2350, 9999:
        text = entry(rng, list(map(int, f"{value:04}")))
        assert solve(2021, 8, 2, text) == value


def test_entries_may_be_wrapped_after_the_bar():
    for wrapped in 1, 3:
        text = THREE.replace("| ", "|\n", wrapped)
        assert read(PUZZLE, text) == read(PUZZLE, THREE)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        # The false 3 has the size and overlaps of a real one.
        (HEALTHY.replace("acdfg", "bcefg") + " | cf cf cf cf", 1, "ninguna"),
        (HEALTHY.replace("acdfg", "gedca") + " | cf cf cf cf", 1, "mismos"),
        (HEALTHY.replace("bcdf", "bcd") + " | cf cf cf cf", 1, "tienen 2, 3"),
        (f"{HEALTHY} | cf cf cf cff", 1, "repite"),
        (f"{HEALTHY} | cf cf cf ab", 1, "ninguno de los diez"),
        (f"{HEALTHY} |\ncf cf cf abcde", 2, "ninguno de los diez"),
        (f"{HEALTHY} |\ncf cf cf", 2, "hay 3 patrones"),
        (f"{HEALTHY} |\n{THREE}", 2, "sobra una barra"),
        (f"{THREE}{HEALTHY} |", 4, "hay 0 patrones"),
        (f"{THREE}{HEALTHY}", 4, "falta la barra"),
        (f"{THREE}abcefg", 4, "hay 1 patrón"),
    ],
)
def test_broken_entries_are_refused_by_both_parts(text, line, cause):
    for part in 1, 2:
        with pytest.raises(InputError, match=cause) as refusal:
            solve(2021, 8, part, text)
        assert refusal.value.line == line


def test_summed_uses_tell_the_digits_apart_as_the_article_says():
    sums = [sum(map(HEALTHY.count, shape)) for shape in SHAPES]
    assert (len(set(sums)), sums[1], sums[7]) == (10, 17, 25)


def test_crossing_ends_on_the_patterns_of_the_first_display():
    marks = stage(PUZZLE, "crossing", THREE, {})[-1].panels[0].marks
    # Each digit is its caption followed by its seven segments.
    drawn = {
        frozenset("".join(mark.label for mark in marks[at + 1 : at + 8]))
        for at in range(0, len(marks), 8)
    }
    assert drawn == set(read(PUZZLE, THREE)[0].patterns)
