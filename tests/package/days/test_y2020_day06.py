"""2020/06: repeated letters, odd gaps between groups, and crowds."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 6)], ids=["2020/06"])


def test_a_letter_written_twice_is_one_vote(puzzle):
    assert [solve(2020, 6, part, "kkm\nm") for part in (1, 2)] == [2, 1]


def test_several_blank_lines_are_one_separator(puzzle):
    assert solve(2020, 6, 2, "km\n\n \n\nk\nkp") == 3


def test_a_double_spaced_paste_is_refused(puzzle):
    doubled = "km\nm\n\np".replace("\n", "\n\n")
    collapsed = "\n\n".join(generate(2020, 6).split())
    for text in doubled, collapsed:
        with pytest.raises(InputError, match=r"Línea 3.*tras cada línea"):
            solve(2020, 6, 1, text)


def test_a_few_people_may_all_travel_alone(puzzle):
    assert solve(2020, 6, 2, "km\n\nm\n\n\np") == 4


@pytest.mark.parametrize("line", ["k m", "kM", "k1"])
def test_anything_but_a_lower_case_letter_is_located(puzzle, line):
    with pytest.raises(InputError, match="Línea 3, columna 2"):
        solve(2020, 6, 1, f"k\n\n{line}")


def test_a_crowd_is_windowed_and_says_so(puzzle):
    *_, frame = stage(puzzle, "part2", "p\n\n" + "km\n" * 5000 + "m", {})
    assert frame.answer == 2
    assert "últimas 6" in frame.panels[0].title


def test_the_overview_says_in_which_parts_a_letter_counts(puzzle):
    (frame,) = stage(puzzle, "overview", "km\nm\n\np", {})
    verdicts = ["solo cuenta en la parte 1", "las dos partes", "ninguna"]
    for x, verdict in enumerate(verdicts):
        assert verdict in explain(frame, 0, x, 0).text
