"""The shortcuts of 2024/09, against a disk that is searched block by block."""

from itertools import product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day09 import program, solution
from pasoapaso.y2024.day09.program import FREE

PUZZLE = find(2024, 9)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def compacted(sizes, whole):
    """Here, unlike in the solution, vacated blocks can be used again."""
    disk = program.blocks(sizes)
    for file in sorted(set(disk) - {FREE}, reverse=True):
        own = [at for at, owner in enumerate(disk) if owner == file]
        for group in [own] if whole else [[at] for at in reversed(own)]:
            room = [FREE] * len(group)
            for at in range(group[0]):
                if disk[at : at + len(room)] == room:
                    disk[group[0] : group[-1] + 1] = room
                    disk[at : at + len(room)] = [file] * len(room)
                    break
    return disk


@pytest.mark.parametrize("length", range(1, 8))
def test_every_small_disk_agrees_even_with_empty_files(length):
    for sizes in map(list, product([0, 1, 3], repeat=length)):
        for part, whole in (solution.part1, False), (solution.part2, True):
            assert part(sizes) == program.checksum(compacted(sizes, whole))


def test_an_empty_file_joins_the_gaps_around_it():
    assert solve(2024, 9, 2, "15059") == 2 * sum(range(1, 10))


def test_a_wrapped_map_is_refused():
    with pytest.raises(InputError, match="partido"):
        solve(2024, 9, 1, "1234\n567")


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_is_the_whole_disk_of_its_step(part):
    text = generate(2024, 9, size=40)
    frames = stage(PUZZLE, f"part{part}", text, {})
    for frame in frames:
        words = frame.state().split("\n")[1].split()
        disk = [FREE if word == "." else int(word) for word in words]
        assert program.checksum(disk) == frame.stats["Suma"]
    assert disk == compacted(program.parse(text.strip()), whole=part == 2)
