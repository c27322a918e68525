"""What each day gives the workshop: fair small inputs, and cards that run."""

import re
from itertools import islice

import pytest

from builder.paths import DOCS
from pasoapaso import gate
from pasoapaso.workshop import cases
from pasoapaso.workshop.cases import MOST_CHARACTERS, Case
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.mistakes import mistakes
from support.cases import each_puzzle, external_texts
from support.slips import programs, python, real_size

# Their small inputs take as long as the real ones.
NEVER_SMALL = "2021/21", "2021/23", "2021/24", "2023/21"
CARD = re.compile(r"^::: pitfall (\S+)\n((?: +.*\n|\n)*)", re.MULTILINE)
CLAIM = re.compile(
    r"te salen? ((?:[-−]?\d+(?:\s\d{3})*(?:,? o |, )?)+)(?![\w,]\w)"
)


def fair_ones(puzzle, amount):
    made = islice(cases.invented(puzzle), amount)
    return [case for case in made if all(map(case.is_fair, puzzle.parts))]


@each_puzzle
@pytest.mark.slow
def test_most_invented_inputs_are_fair_small_and_different(puzzle):
    texts = {case.text for case in fair_ones(puzzle, 20)}
    assert len(texts) >= 10
    # Counts, and lines a hundred wide, need a real size.
    line = puzzle.shape.line.replace("{100}", "+")
    shape = puzzle.shape._replace(line=line, counts=None)
    tidy = (gate.clean(text, keep=puzzle.keep).text for text in texts)
    assert all(map(shape.has_format, tidy))
    room = getattr(puzzle.module("small"), "SHORTEST", MOST_CHARACTERS)
    assert sum(len(text) < room for text in texts) >= 5


@pytest.mark.slow
@each_puzzle
def test_real_inputs_are_fair_and_we_have_their_like(puzzle):
    assert len(list(islice(cases.whole(puzzle), 5))) == 5
    for text in external_texts(puzzle, "real"):
        assert all(map(Case(puzzle, text).is_fair, puzzle.parts))


@pytest.mark.slow
@each_puzzle
def test_tidying_keeps_a_real_inputs_layout_and_drops_the_rest(puzzle):
    text = real_size(puzzle).rstrip("\n")
    lines = [line.rstrip() for line in text.split("\n")]
    for pasted in text, f"\ufeff\n{text}", f"```\n{text}\n```":
        tidy = cases.tidy(puzzle, pasted)
        assert [line.rstrip() for line in tidy.split("\n")] == lines
    if hasattr(small := puzzle.module("small"), "smaller"):
        assert all(islice(small.smaller(tidy), 3))
    if hasattr(small, "akin"):
        assert small.akin(tidy, text)


@pytest.mark.slow
@each_puzzle
def test_right_programs_pass_fair_inputs(puzzle):
    if puzzle.long_parts:
        pytest.skip("every run takes seconds")
    small = fair_ones(puzzle, 2 if puzzle.slug in NEVER_SMALL else 20) + [
        case
        for case in cases.written(puzzle)
        if all(map(case.is_fair, puzzle.parts))
    ]
    for name, source in programs(puzzle).items():
        exam = Exam(puzzle, python(source), python)
        report = exam.on_theirs(real_size(puzzle))
        assert {entry["verdict"] for entry in report["parts"]} == {"right"}, (
            name
        )
        for case in small:
            assert not exam.failing(case), (name, case.text)


@each_puzzle
@pytest.mark.slow
def test_cards_say_what_their_mistakes_give(puzzle):
    article = (DOCS / f"{puzzle.slug}.md").read_text("utf-8")
    for name, prose in CARD.findall(article):
        card = puzzle.pitfalls[name]
        case = Case(puzzle, card.input)
        right = {1: card.part1, 2: card.part2}
        given = set()
        for mistake in (m for m in mistakes(puzzle) if m.card == name):
            wrong = set()
            for part in filter(right.get, right):
                params = puzzle.params_for(part, card.params)
                if params or part not in puzzle.long_parts:
                    got = mistake.answer(python, case, part, params)
                    wrong |= {got} - {cases.legible(puzzle, right[part])}
            assert wrong, f"{name}: a mistake changes nothing"
            given |= wrong
        for claim in CLAIM.findall(" ".join(prose.split())):
            for number in re.split(r",? o |, ", claim.replace("−", "-")):
                assert not number or number.replace(" ", "") in given, name
