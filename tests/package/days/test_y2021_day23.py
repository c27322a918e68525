"""The burrow: pastes, refusals, and the shortcuts against plain Dijkstra."""

from contextlib import suppress
from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day23 import program, solution
from pasoapaso.y2021.day23.jams import jam
from pasoapaso.y2021.day23.model import EMPTY_HALL, ENERGY, Burrow, as_text
from pasoapaso.y2021.day23.moves import pending

PUZZLE = find(2021, 23)
TEXT = PUZZLE.examples["madriguera"].input
LINES = TEXT.splitlines()


def outcome(part, burrow, **params):
    with suppress(NoSolution):
        return part(burrow, **params)
    return None


def by_dijkstra(burrow):
    with suppress(ValueError):
        return program.part1(burrow)
    return None


def options(burrow):
    return [(cost, Burrow(*after)) for cost, after in program.options(burrow)]


def half_played(seed, depth, moves):
    """A shuffled burrow after some legal moves, taken at random."""
    rng = Random(seed)
    cells = "".join(rng.sample("ABCD" * depth, 4 * depth))
    burrow = Burrow(EMPTY_HALL, tuple(cells[at::4] for at in range(4)))
    for _ in range(moves):
        if choices := options(burrow):
            _, burrow = rng.choice(choices)
    return burrow


@pytest.mark.parametrize(
    "lines",
    [
        [line.strip() for line in LINES],
        [LINES[0], *["    " + line for line in LINES[1:]]],
        [line.replace("  ", "\t") for line in LINES],
        [line.strip().center(13, "#") for line in LINES],
        [line + "\n" for line in LINES],
        [" ".join(LINES)],
    ],
    ids=["flush", "first flush", "tabs", "filled", "spaced", "one line"],
)
def test_the_layout_of_a_paste_does_not_matter(lines):
    assert read(PUZZLE, "\n".join(lines)) == read(PUZZLE, TEXT)


def test_every_cut_is_refused():
    """Without its floor, this one would pass for a burrow of one row."""
    text = as_text(Burrow(EMPTY_HALL, ("BA", "AB", "CD", "DC")))
    for end in range(len(text)):
        with pytest.raises(InputError):
            read(PUZZLE, text[:end])


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (as_text(Burrow("..A........", tuple(".BCD"))), "puerta", 2),
        (as_text(Burrow("A..........", ("A.", "BB", "CC", "DD"))), "hueco", 4),
        (as_text(Burrow(EMPTY_HALL, tuple("ABBD"))), "2 del B y 0 del C", None),
        (as_text(Burrow(EMPTY_HALL, tuple(k * 13 for k in "ABCD"))), "12", 15),
        ("\n".join([*LINES[:2], LINES[-1]]), "faltan las salas", 3),
        ("\n".join(LINES[1:]), "techo", 1),
        (TEXT + TEXT, "sobra", 6),
    ],
)
def test_an_impossible_drawing_is_refused(text, cause, line):
    with pytest.raises(InputError, match=cause) as refusal:
        read(PUZZLE, text)
    assert refusal.value.line == line


def test_a_burrow_pasted_unfolded_is_not_unfolded_again():
    folded = PUZZLE.pitfalls["desplegar"]
    lines = folded.input.splitlines()
    text = "\n".join([*lines[:3], "#D#C#B#A#", "#D#B#A#C#", *lines[3:]])
    answers = [str(solve(2021, 23, part, text)) for part in (1, 2)]
    assert answers == [folded.part2] * 2


def test_a_game_in_progress_cannot_be_unfolded():
    with pytest.raises(NoSolution, match="parte 1"):
        solve(2021, 23, 2, PUZZLE.examples["cruce"].input)


def test_every_burrow_of_one_row_agrees_with_dijkstra():
    for rooms in permutations("ABCD"):
        burrow = Burrow(EMPTY_HALL, rooms)
        assert solution.part1(burrow) == program.part1(burrow), rooms


@pytest.mark.parametrize("depth", [2, 3, 4])
def test_games_in_progress_agree_with_dijkstra(depth):
    burrows = [half_played(seed, depth, moves=3) for seed in range(60)]
    expected = [by_dijkstra(burrow) for burrow in burrows]
    assert [outcome(solution.part1, burrow) for burrow in burrows] == expected
    assert None in expected
    assert any(expected)


def test_no_state_with_a_solution_is_a_jam_or_beats_the_bound():
    @cache
    def cheapest(burrow):
        if pending(burrow) == solution.TIDY:
            return 0
        ends = [(cost, cheapest(to)) for cost, to in options(burrow)]
        return min((a + b for a, b in ends if b is not None), default=None)

    start = Burrow("A..........", (".DB", "BAC", "DCC", "BAD"))
    states = [Burrow(*state) for _, state in program.dijkstra(start)]
    solvable = [burrow for burrow in states if cheapest(burrow) is not None]
    assert solvable
    assert any(jam(pending(burrow)) for burrow in states)
    for burrow in solvable:
        assert not jam(pending(burrow)), burrow
        assert solution.lower_bound(burrow) <= cheapest(burrow), burrow


def test_the_scene_moves_one_amphipod_one_cell_and_charges_for_it():
    frames = stage(PUZZLE, "part2", TEXT, {})
    for before, after in pairwise(frames):
        old, new = (
            {
                (x, y): symbol
                for y, row in enumerate(frame.state().splitlines())
                for x, symbol in enumerate(row)
                if symbol in ENERGY
            }.items()
            for frame in (before, after)
        )
        [((x1, y1), kind)], [((x2, y2), same)] = old - new, new - old
        assert (abs(x1 - x2) + abs(y1 - y2), same) == (1, kind)
        assert after.stats["Gastado"] - before.stats["Gastado"] == ENERGY[kind]
        assert abs(after.stats["Cota"] - before.stats["Cota"]) == ENERGY[kind]
    assert frames[-1].stats["Cota"] == 0
