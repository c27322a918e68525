"""2024/17: the search against trying every A, and programs that it refuses."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.errors import TooLarge
from pasoapaso.y2024.day17 import program, scenes, solution
from pasoapaso.y2024.day17.generate import as_text, loop
from pasoapaso.y2024.day17.solution import Machine


def answer(part, code, a=9, b=0, c=0):
    return solve(2024, 17, part, as_text(Machine(a, b, c, code)))


@pytest.mark.parametrize("shift", [1, 2, 3])
def test_the_search_finds_the_least_a_for_any_output(shift):
    rng = Random(shift)
    for _ in range(3):
        code = loop(rng)
        code[2 * code[::2].index(0) + 1] = shift
        least = {}
        for a in range(1, 1 << 3 * shift):
            least.setdefault(tuple(program.run(a, 0, 0, code)), a)
        known = rng.sample(sorted(least), min(len(least), 15))
        for wanted in known + [rng.choices(range(8), k=3) for _ in range(15)]:
            *_, last = solution.explore(code, list(wanted))
            found = last.start if last.chosen == len(wanted) else None
            assert found == least.get(tuple(wanted))


def test_every_instruction_agrees_with_the_plain_interpreter():
    rng = Random(0)
    for _ in range(100):
        code = []
        for opcode in rng.sample([0, 1, 2, 4, 5, 6, 7], 7):
            code += opcode, rng.randrange(7)
        code += 5, 5, 5, 6, 0, 2, 3, 0
        a, b, c = rng.getrandbits(70), rng.randrange(9), rng.randrange(9)
        assert answer(1, code, a, b, c) == program.part1((a, b, c, code))


def test_a_jump_may_land_on_an_operand():
    assert answer(1, [3, 3, 0, 5, 4, 0]) == "1"


@pytest.mark.parametrize(
    ("code", "flaw"),
    [
        ([0, 3, 5, 4], "un solo bucle"),
        ([3, 4, 0, 3, 5, 4, 3, 0], "un solo bucle"),
        ([0, 3, 5, 4, 5, 4, 3, 0], "exactamente un número"),
        ([2, 4, 0, 5, 5, 4, 3, 0], "los mismos bits"),
        ([0, 3, 1, 2, 5, 5, 3, 0], "vuelta anterior"),
        ([2, 4, 4, 0, 7, 1, 0, 3, 5, 5, 3, 0], "vuelta anterior"),
        ([7, 5, 2, 4, 0, 3, 5, 6, 3, 0], "vuelta anterior"),
    ],
)
def test_a_program_of_another_kind_is_told_why(code, flaw):
    with pytest.raises(InputError, match=flaw):
        answer(2, code)


def test_programs_with_no_output_to_give(monkeypatch):
    monkeypatch.setattr(solution, "MOST_STEPS", 1000)
    with pytest.raises(NoSolution, match="sin escribir"):
        answer(1, [2, 6])
    with pytest.raises(TooLarge, match="acabar nunca"):
        answer(1, [5, 4, 3, 0])
    with pytest.raises(InputError, match="un 7"):
        answer(1, [5, 7])
    with pytest.raises(InputError, match="falta su operando"):
        answer(1, [5, 4, 3])


def test_the_copied_states_are_whole_and_true():
    machine = solution.parse(generate(2024, 17).rstrip())
    *_, last = scenes.part1(machine)
    log = last.state().split("\n")[1:]
    assert len(log) == 8 * 9
    written = [line[-1] for line in log if "->" in line]
    assert ",".join(written) == program.part1(machine)
    *_, last = scenes.part2(machine)
    for line in last.state().split("\n")[2:]:
        chosen, a = map(int, line.split(": "))
        assert program.run(a, 0, 0, machine.code) == machine.code[-chosen:]
    assert chosen == 16
