"""2020/18: malformed lines, deep nesting and very long products."""

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH
from pasoapaso.scenes import height
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day18.program import LEVEL
from pasoapaso.y2020.day18.syntax import drawing, terms

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2020, 18)], ids=["2020/18"]
)


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("1 + (2 * 3", 5, "no se cierra"),
        ("1 + 2) * 3", 6, "no cierra"),
        ("1 + 2 *", 7, "falta un número"),
        ("1 + * 2", 5, "un número"),
        ("12 34", 4, "«\\+» o"),
        ("2 (3)", 3, "«\\+» o"),
        ("()", 2, "un número"),
        ("4 - 2", 3, "no esperaba"),
        ("1 + " + "9" * 101, 5, "100 cifras"),
    ],
)
def test_a_malformed_line_is_located(puzzle, line, column, cause):
    with pytest.raises(InputError, match=f"Línea 2, columna {column}.*{cause}"):
        solve(2020, 18, 1, f"1 + 1\n{line}")


def test_spacing_and_number_length_are_free(puzzle):
    assert solve(2020, 18, 2, "10*( 20+3 )+007\n5") == 305


@pytest.mark.parametrize("part", [1, 2])
def test_nesting_has_no_limit(puzzle, part):
    text = "1 + (" * 1500 + "1" + ")" * 1500
    assert solve(2020, 18, part, text) == 1501
    frames = stage(puzzle, f"part{part}", text, {})
    assert frames[-1].answer == 1501
    assert "nos saltamos" in frames[1].caption


def test_an_endless_product_is_refused(puzzle):
    with pytest.raises(TooLarge, match="números tan largos"):
        solve(2020, 18, 1, "*".join(["9" * 9] * 150_000))


def test_the_yard_shows_who_waits(puzzle):
    frames = stage(puzzle, "yard", "2 * (3 + 4) + 5", {"part": 2})
    stacks = [frame.panels[0].rows[1][1] for frame in frames]
    assert "|".join(stacks) == "—|*|* (|* (|* ( +|* ( +|*|* +|* +|—"
    earlier, latest = frames[-1].panels[0].rows[-1][1]
    assert earlier + latest.text == "2 3 4 + 5 + *"


def test_only_the_surroundings_of_a_deep_node_are_built(puzzle):
    """Freeing thousands of nested nodes overflows Pyodide's stack."""
    found = terms(["1", "+"] * 3000 + ["1"], LEVEL)
    root, focus = drawing(found, 3000)
    assert height(root) < MAX_DEPTH
    for turn in focus:
        root = root.children[turn]
    assert (root.label, root.role) == ("1501", "active")
