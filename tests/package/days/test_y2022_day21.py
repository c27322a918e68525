"""Every way to undo a job, odd troops and the copied state of 2022/21."""

from itertools import product

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day21 import program, small

PUZZLE = find(2022, 21)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
HOLDS = {
    "+": lambda a, b, goal: a + b == goal,
    "-": lambda a, b, goal: a - b == goal,
    "*": lambda a, b, goal: a * b == goal,
    "/": lambda a, b, goal: b != 0 and a == b * goal,
}


@pytest.mark.parametrize("sign", HOLDS)
@pytest.mark.parametrize("way", [1, -1])
def test_it_answers_when_exactly_one_number_works(sign, way):
    job = f" {sign} ".join(["humn", "k"][::way])
    for k, goal in product([-2, 0, 3, 6], repeat=2):
        text = f"root: g * a\na: {job}\nk: {k}\ng: {goal}\nhumn: 0"
        good = [x for x in range(-40, 41) if HOLDS[sign](*[x, k][::way], goal)]
        if len(good) == 1:
            assert [solve(2022, 21, 2, text)] == good
        else:
            with pytest.raises(NoSolution):
                solve(2022, 21, 2, text)


def test_a_chain_deeper_than_the_stack_is_solved():
    names = ["".join(letters) for letters in product("abcdefghijk", repeat=3)]
    chain = zip(["root", *names], [*names, "humn"], strict=True)
    text = "".join(f"{a}: {b} - one\n" for a, b in chain) + "one: 1\nhumn: 0"
    assert solve(2022, 21, 1, text) == -len(names) - 1
    assert solve(2022, 21, 2, text) == len(names) + 1


@pytest.mark.parametrize(
    "part, text, cause",
    [
        (1, "root: a + b\na: 1", "Línea 1: falta el mono b"),
        (1, "a: 1", "mono root"),
        (1, "root: 1\nroot: 2", "Línea 2: ya había"),
        (1, "root: a + b\na: b * root\nb: 1", "a sí mismo"),
        (1, f"root: a * a\na: {10**60}", "100 cifras"),
        (1, "root: a / a\na: 0", "entre cero"),
        (2, "root: 5\nhumn: 1", "no depende"),
        (2, "root: a + b\na: humn + humn\nb: 4\nhumn: 1", "los dos operandos"),
    ],
)
def test_an_odd_troop_is_refused(part, text, cause):
    with pytest.raises((InputError, NoSolution), match=f"(?i){cause}"):
        solve(2022, 21, part, text)


def test_an_inexact_division_warns_only_where_it_counts():
    text = "root: a + b\na: humn / b\nb: 2\nhumn: 7"
    for part, answer, warnings in (1, 5, 1), (2, 4, 0):
        with caveats.collecting() as heard:
            assert solve(2022, 21, part, text) == answer
        assert len(heard) == warnings


def test_pruning_the_fixed_branches_keeps_both_answers():
    text = generate(2022, 21, size=100).rstrip()
    pruned = next(small.smaller(text))
    assert len(pruned) < len(text)
    for part in 1, 2:
        assert solve(2022, 21, part, pruned) == solve(2022, 21, part, text)


@pytest.mark.parametrize("part", [1, 2])
def test_the_copied_numbers_are_what_the_monkeys_shout(part):
    text = generate(2022, 21, size=24)
    frame, jobs = (
        stage(PUZZLE, f"part{part}", text, {})[-1],
        program.parse(text),
    )
    names = set(jobs)
    if part == 2:
        jobs["humn"] = [frame.answer]
        names = {n for n in jobs if program.needs_you(jobs, n)} - {"root"}
    assert set(frame.state().split("\n")[1:]) == {
        f"{name}: {program.shout(jobs, name)}" for name in names
    }
