"""2022/12: the map's edges, summits out of reach, and the route drawn."""

from itertools import islice, pairwise

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.workshop.cases import invented
from pasoapaso.workshop.hunt import FIRST_TRIES, MOST_TRIES
from pasoapaso.y2022.day12 import program, solution
from pasoapaso.y2022.day12.scenes import ROUTE, Search

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2022, 12)], ids=["2022/12"]
)

STAIRS = "bcdefghijklmnopqrstuvwxy"


@pytest.mark.parametrize("joint", ["", "\n"])
@pytest.mark.parametrize("way", [1, -1])
def test_a_single_row_or_column(puzzle, joint, way):
    text = joint.join(f"Saa{STAIRS}E"[::way])
    assert [solve(2022, 12, part, text) for part in (1, 2)] == [27, 25]


@pytest.mark.parametrize(
    "text",
    [f"{STAIRS}EzS", "\n".join(f"{STAIRS}EzS"), f"{'z' * 24}S\n{STAIRS}E"],
)
@pytest.mark.parametrize("part", [1, 2])
def test_the_map_does_not_wrap(puzzle, part, text):
    with pytest.raises(NoSolution):
        solve(2022, 12, part, text)


def test_part_two_needs_no_route_from_the_start(puzzle):
    text = f"Sca{STAIRS}E"
    with pytest.raises(NoSolution):
        solve(2022, 12, 1, text)
    assert solve(2022, 12, 2, text) == 25
    assert solve(2022, 12, 2, f"acS{STAIRS}E") == 25


@pytest.mark.parametrize("part", [1, 2])
def test_the_route_drawn_can_be_climbed(puzzle, part):
    text = puzzle.examples["colina"].input
    hill, frame = (
        program.parse(text),
        stage(puzzle, f"part{part}", text, {})[-1],
    )
    search = Search(solution.parse(text.strip()), is_upward=part == 1)
    route = list(map(search.hill.xy, search.route))[:: 1 if part == 1 else -1]
    assert frame.panels[0].cells.count(ROUTE) == len(route)
    assert len(route) == frame.answer + 1
    assert hill[route[0]] in "Sa" and hill[route[-1]] == "E"
    for a, b in pairwise(route):
        assert abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
        assert program.can_step(hill[a], hill[b])
    assert frame.stats["Visitadas"] == frame.state().count("\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("abE", "Falta .*«S»"),
        ("Sbe", "Falta .*«E»"),
        ("SbE\nabE", "Línea 2.*se repite"),
    ],
)
def test_one_start_and_one_summit(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2022, 12, 1, text)


def test_an_invented_stairway_gets_out_of_every_corner(puzzle):
    for case in islice(invented(puzzle), FIRST_TRIES + MOST_TRIES):
        assert case.text.count("E") == 1
