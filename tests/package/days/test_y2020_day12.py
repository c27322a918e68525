"""2020/12: turns of any size, and distances that floats cannot hold."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2020, 12)], ids=["2020/12"]
)


def test_huge_distances_keep_every_digit(puzzle):
    far = 10**99 + 1
    text = f"N{far}\nL90\nF{far}"
    for part, answer in (1, 2 * far), (2, far * (far + 11)):
        assert solve(2020, 12, part, text) == answer
        frames = stage(puzzle, f"part{part}", text, {})
        assert frames[-1].answer == answer
        assert pack(frames)[0]["stats"][-1][2] in {str(2 * far), str(10 * far)}


@pytest.mark.parametrize("turn", ["R270", "L450", f"L{360 * 10**50 + 90}"])
def test_whole_turns_change_nothing(puzzle, turn):
    assert solve(2020, 12, 1, f"R0\n{turn}\nF5\nS5") == 0


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("R45", "múltiplo de 90"),
        ("F", "una letra"),
        ("F-3", "una letra"),
        ("O3", "una letra"),
        ("F1 N2", "una letra"),
        ("F" + "9" * 101, "100 cifras"),
    ],
)
def test_a_bad_order_is_located(puzzle, order, cause):
    with pytest.raises(InputError, match=f"Línea 2.*{cause}"):
        solve(2020, 12, 1, f"N1\n{order}")


def test_the_beacon_may_start_anywhere(puzzle):
    assert solve(2020, 12, 2, "E2\nF3", east=-2, north=0) == 0


def test_a_long_wake_is_simplified_and_says_so(puzzle):
    text = generate(2020, 12, size=puzzle.sizes.tenfold)
    last = stage(puzzle, "part1", text, {})[-1]
    assert last.answer == solve(2020, 12, 1, text)
    assert "simplificada" in last.caption
