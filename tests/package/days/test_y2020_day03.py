"""2020/03: slopes and maps of any size, and a start that must be open."""

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 3)], ids=["2020/03"])


def test_a_tree_at_the_start_is_refused(puzzle):
    with pytest.raises(InputError, match=r"Línea 1, columna 1.*trineo"):
        solve(2020, 3, 1, "#..\n...")


@pytest.mark.parametrize(
    ("right", "down", "trees"), [(0, 1, 1), (7, 1, 2), (7, 2, 0), (1, 9, 0)]
)
def test_any_slope_is_solved_and_drawn(puzzle, right, down, trees):
    text, slope = "..\n.#\n#.", {"right": right, "down": down}
    assert solve(2020, 3, 1, text, **slope) == trees
    assert stage(puzzle, "part1", text, slope)[-1].answer == trees


def test_a_wide_map_is_drawn_around_the_sled(puzzle):
    text = "." * 500 + "\n" + "." * 300 + "#" + "." * 199
    last = stage(puzzle, "part1", text, {"right": 300})[-1]
    assert last.answer == 1
    assert "columnas 280 a 319" in last.panels[0].title
    assert "pisa aquí" in explain(last, 0, 20, 1).text
