"""2020/08: programs that end, crash, or have no single repair."""

from itertools import product

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.y2020.day08 import solution
from pasoapaso.y2020.day08.program import run, variants

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 8)], ids=["2020/08"])


@pytest.mark.parametrize(
    ("part", "text", "cause"),
    [
        (1, "acc +3", "termina con el acumulador en 3"),
        (1, "jmp -1", "fuera del listado"),
        (2, "acc +3\nnop +1", "ya termina"),
        (2, "jmp +0\njmp +0", "Ningún cambio"),
        (2, "nop +3\nacc +1\njmp -1", "posiciones 0 y 2"),
    ],
)
def test_a_missing_answer_says_why(puzzle, part, text, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2020, 8, part, text)


@pytest.mark.parametrize("line", ["jmp", "jmp 3", "mul +3", "acc +1 acc +2"])
def test_a_bad_instruction_is_located(puzzle, line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2020, 8, 1, f"nop +0\n{line}")


def repaired(program):
    try:
        return solution.part2(list(program))
    except NoSolution:
        return None


def repaired_by_trial(program):
    endings = map(run, variants(list(program)))
    totals = {total for at, total in endings if at == len(program)}
    is_broken = run(program)[0] != len(program)
    return totals.pop() if is_broken and len(totals) == 1 else None


def test_every_tiny_program_is_repaired_as_by_trial(puzzle):
    jumps = product(["jmp", "nop"], [-2, -1, 0, 2, 3])
    for program in product([("acc", 1), *jumps], repeat=4):
        assert repaired(program) == repaired_by_trial(program), program


def test_part_2_looks_at_each_instruction_a_few_times(puzzle, monkeypatch):
    program = [("nop", 0), ("acc", 1)] * 2000 + [("jmp", -1)]
    effect, calls = solution.effect, []
    monkeypatch.setattr(
        solution, "effect", lambda *each: calls.append(each) or effect(*each)
    )
    assert solution.part2(program) == 2000
    assert len(calls) <= 3 * len(program)
