"""From a failure on a real-size input to a small one that fails alike."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.workshop import guess
from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.mistakes import MAIN, mistakes
from pasoapaso.workshop.shrinking import shrink
from support.slips import Referee, Slip, python, real_size
from support.workshop import FORGETFUL, MINE, RIGHT

PUZZLE = find(2020, 10)


def exam(source, puzzle=PUZZLE):
    return Exam(puzzle, python(source), python)


def test_a_counterexample_is_small_fair_and_true():
    wrong, right = exam(FORGETFUL).on_theirs(MINE)["parts"]
    small = wrong["counterexample"]
    assert len(small["input"]) < 30
    assert Case(PUZZLE, small["input"]).is_fair(1)
    assert small["expected"] == str(solve(2020, 10, 1, small["input"]))
    assert f"Parte 1: {small['got']}\n" in small["output"]
    assert small["got"] != small["expected"]
    assert (wrong["side"], wrong["card"]) == ("low", "puntas")
    assert (right["verdict"], right["counterexample"]) == ("right", None)


def test_a_wrong_number_does_not_shrink_into_a_crash():
    fragile = FORGETFUL.replace("    print", "    chain[12]\n    print", 1)
    small = exam(fragile).on_theirs(MINE)["parts"][0]["counterexample"]
    assert small["fault"] is None and small["got"]
    assert 11 <= len(small["input"].split()) < 20


def test_a_crash_stays_that_crash():
    crashing = RIGHT.replace(
        "    print", "    chain[5], 1 // (len(chain) < 20)\n    print", 1
    )
    entry = exam(crashing).on_theirs(MINE)["parts"][0]
    assert entry["verdict"] == "error"
    assert entry["counterexample"]["fault"]["name"] == "ZeroDivisionError"


@pytest.mark.parametrize("ending", ["", "\n"])
def test_every_input_ends_as_theirs_does(ending):
    entry = exam(FORGETFUL).on_theirs(MINE.strip() + ending)["parts"][0]
    small = entry["counterexample"]["input"]
    assert small == small.strip() + ending


@pytest.mark.parametrize("reading", ["", "[:-1]"])
def test_with_no_input_either_ending_may_be_theirs(reading):
    choosy = RIGHT.replace(".rstrip()", reading).replace(
        "splitlines()", "split('\\n')"
    )
    assert choosy != RIGHT
    parts = exam(choosy).on_ours()["parts"]
    assert [entry["verdict"] for entry in parts] == ["right", "right"]


def test_a_program_that_reads_nothing_is_told_so():
    report = exam("print(1234); print(56789)").on_theirs(MINE)
    assert report["fault"]["kind"] == "deaf"
    assert not any(entry["counterexample"] for entry in report["parts"])


def test_a_constant_number_beside_a_changing_list_is_not_deafness():
    puzzle = find(2024, 18)
    wall_blind = puzzle.program.replace("drops[:fallen]", "[]")
    report = exam(wall_blind, puzzle).on_theirs(generate(2024, 18))
    assert report["fault"] is None
    assert len(report["parts"][0]["counterexample"]["input"]) < 700


def test_shrinking_cuts_lines_then_list_items():
    text = "\n".join(f"{n},{n + 1},{n + 2}" for n in range(100, 400, 3))
    assert shrink(text, lambda rest: "251" in rest, lambda _: ()) == "251"


def test_shrinking_keeps_a_square_square():
    text = generate(2021, 15, size=20).strip()

    def fails(rest):
        rows = rest.split()
        return len(rows) >= 3 and all(len(row) == len(rows) for row in rows)

    assert len(shrink(text, fails, lambda _: ()).split()) == 3


@pytest.mark.slow
@pytest.mark.parametrize("day", [(2020, 8), (2020, 19), (2021, 14), (2021, 16)])
def test_mistakes_are_found_where_deleting_text_fails(day):
    puzzle = find(*day)
    referee = Referee(puzzle, puzzle.program, real_size(puzzle))
    main = MAIN + puzzle.program.partition(MAIN)[2]
    slip = next(
        Slip(card, source + main, failing)
        for card, source in mistakes(puzzle)
        if (failing := referee.failing(source + main, referee.whole))
    )
    parts = exam(slip.source, puzzle).on_theirs(referee.text)["parts"]
    assert referee.outcome(slip, dict(enumerate(parts, 1))) == "found"


def test_an_input_that_needs_cleaning_is_hunted_and_not_refused():
    puzzle = find(2022, 5)  # Its rows end in spaces, and `smaller` parses.
    source = puzzle.program.replace('1:", part1(', '1:", 2 * part1(')
    entry = exam(source, puzzle).on_theirs(generate(2022, 5))["parts"][0]
    assert entry["verdict"] == "wrong"
    assert entry["counterexample"]["input"].count("move") < 5


@pytest.mark.parametrize(
    ("more", "verdict"), [(0, "right"), (1, "high"), (-1, "low")]
)
@pytest.mark.parametrize("grouping", ["", ".", ",", " "])
def test_a_typed_answer_is_compared(more, verdict, grouping):
    typed = f" {solve(2020, 10, 2, MINE) + more:,}\n".replace(",", grouping)
    assert guess.check(PUZZLE, 2, MINE, typed, python) == (verdict, None)


@pytest.mark.parametrize("typed", ["", "12,5", "doce", "1e3"])
def test_a_typed_answer_that_is_no_integer_is_refused(typed):
    with pytest.raises(InputError, match="entero"):
        guess.check(PUZZLE, 1, MINE, typed, python)
