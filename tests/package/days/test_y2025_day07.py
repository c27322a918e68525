"""2025/07: routes counted one by one, gaps in the rules, and copied states."""

from math import comb
from random import Random

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day07.generate import triangle
from pasoapaso.y2025.day07.solution import flows

pytestmark = pytest.mark.parametrize("puzzle", [find(2025, 7)], ids=["2025/07"])


def walked(rows):
    """Every route, as the splitters that it meets and the column it ends in."""
    routes = [((), rows[0].index("S"))]
    for y, row in enumerate(rows):
        routes = [
            ((*met, (x, y)) if dx else met, x + dx)
            for met, x in routes
            for dx in (
                (-1, 1) if x in range(len(row)) and row[x] == "^" else (0,)
            )
        ]
    return routes


def test_any_layout_agrees_with_walking_every_route(puzzle):
    for seed in range(40):
        rng = Random(seed)
        rows = ["..S..", *("".join(rng.choices("..^", k=5)) for _ in range(8))]
        routes, text = walked(rows), "\n".join(rows)
        struck = {splitter for met, _ in routes for splitter in met}
        assert solve(2025, 7, 1, text) == len(struck)
        assert solve(2025, 7, 2, text) == len(routes)


def test_a_full_triangle_is_pascals(puzzle):
    *_, counts = flows(triangle(Random(0), 70, density=1).split())
    assert [n for n in counts if n] == [comb(70, k) for k in range(71)]


@pytest.mark.parametrize(
    ("text", "words"), [(".S..\n.^^.", "pegados"), ("S.\n^.", "borde")]
)
def test_what_the_rules_leave_open_gets_a_warning(puzzle, text, words):
    with caveats.collecting() as heard:
        assert solve(2025, 7, 2, text) == 2
    assert len(heard) == 1 and words in heard[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("...\n.S.", "Línea 1: .*falta la «S»"),
        ("S.S\n...", "Línea 1, columna 3: .*se repite"),
        (".S.\nS..", "Línea 2, columna 1: .*se repite"),
        ("S.^\n...", "Línea 1, columna 3: .*divisores"),
    ],
)
def test_the_light_enters_once_and_by_the_top(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2025, 7, 1, text)


def test_copied_states_are_whole_and_true(puzzle):
    text = generate(2025, 7, size=12)
    rows = text.split()
    ends = [x for _, x in walked(rows[:21])]
    listed = stage(puzzle, "part2", text, {})[20].state().split("\n")[1:]
    assert listed == [f"{x}: {ends.count(x)}" for x in sorted(set(ends))]
    drawn = stage(puzzle, "part1", text, {})[20].state()
    assert drawn.replace("|", ".").split() == rows
    assert {x for x, c in enumerate(drawn.split()[20]) if c == "|"} == set(ends)
    assert "|" not in "".join(drawn.split()[21:])


def test_traffic_is_the_share_of_routes_that_meet_a_splitter(puzzle):
    text = puzzle.examples["abeto"].input
    routes = walked(text.split())
    share = 100 * sum((6, 6) in met for met, _ in routes) / len(routes)
    (frame,) = stage(puzzle, "traffic", text, {})
    assert (
        f"{share:.1f}".replace(".", ",") in frame.panels[0].explain(6, 6).text
    )
