"""2020/02: rules that make sense in only one part, and damaged lines."""

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 2)], ids=["2020/02"])


@pytest.mark.parametrize(
    ("line", "cause"), [("0-2 o: oso", "posición 0"), ("1-9 o: oso", "cortado")]
)
def test_a_position_outside_the_password_stops_part_2(puzzle, line, cause):
    text = f"\n1-2 u: uva\n{line}"
    assert solve(2020, 2, 1, text) == 2
    with pytest.raises(InputError, match=f"Línea 3.*{cause}"):
        solve(2020, 2, 2, text)


@pytest.mark.parametrize(
    "line", ["1-2 o:", "1-2 os: oso", "2 o: oso", "3-1 o: oso"]
)
def test_a_damaged_line_is_located(puzzle, line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2020, 2, 1, f"1-2 u: uva\n{line}")


def test_a_capital_is_another_letter(puzzle):
    assert solve(2020, 2, 2, "1-3 o: Oso") == 1


def test_a_long_password_is_judged_whole_and_drawn_in_part(puzzle):
    text = "1-500 z: " + "a" * 499 + "z"
    for scene in "part1", "part2":
        last = stage(puzzle, scene, text, {})[-1]
        assert last.answer == 1
        assert "Solo se dibujan" in last.caption
