"""The sorter: workflows that join and loop, against sorting part by part."""

from itertools import product
from math import prod
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day19 import program, solution
from pasoapaso.y2023.day19.generate import as_text

PUZZLE = find(2023, 19)
PART = "\n\n{x=5,m=1,a=1,s=1}"


def test_boxes_count_what_single_parts_do_when_workflows_join():
    """With limits up to 3, the value 4 stands for all of 4 to 4000."""
    rng, names = Random(19), ["in", "b", "c", "d", "A", "R"]
    for _ in range(40):
        workflows = {}
        for at, name in enumerate(names[:-2]):
            *ends, last = rng.choices(names[at + 1 :], k=rng.randint(1, 4))
            workflows[name] = (
                [
                    (
                        rng.choice("xmas"),
                        rng.choice("<>"),
                        rng.randrange(4),
                        end,
                    )
                    for end in ends
                ],
                last,
            )
        expected = sum(
            3997 ** row.count(4)
            for row in product(range(1, 5), repeat=4)
            if program.is_accepted(
                workflows, dict(zip("xmas", row, strict=True))
            )
        )
        text = as_text(workflows, [dict.fromkeys("xmas", 1)])
        assert solve(2023, 19, 2, text) == expected
        assert program.part2(program.parse(text)) == expected


def test_a_loop_matters_only_to_the_parts_that_stay_in_it():
    assert (
        solve(2023, 19, 2, "in{x<9:b,A}\nb{x>20:in,R}" + PART) == 3992 * 4000**3
    )
    trap = "in{x<9:A,b}\nb{m>20:in,R}" + PART
    assert solve(2023, 19, 1, trap) == 8
    with pytest.raises(NoSolution, match="x=9,m=21"):
        solve(2023, 19, 2, trap)
    with pytest.raises(NoSolution, match="x=9,m=21"):
        solve(2023, 19, 1, trap + "\n{x=9,m=21,a=1,s=1}")


def test_a_long_chain_is_solved_and_drawn():
    names = ["in", *map("".join, product("bcdfghjklmn", repeat=3)), "A"]
    rows = [
        f"{names[at]}{{x<{at + 2}:R,{to}}}" for at, to in enumerate(names[1:])
    ]
    text = "\n".join(rows) + "\n\n{x=4000,m=1,a=1,s=1}"
    assert solve(2023, 19, 2, text) == (4000 - len(rows)) * 4000**3
    assert stage(PUZZLE, "part1", text, {})[-1].answer == 4003


def test_workflows_that_multiply_the_boxes_are_refused(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 100_000)
    names = ["in", "b", "c", "d", "A"]
    workflows = {
        names[at]: ([(key, "<", n, names[at + 1]) for n in range(2, 99)], "R")
        for at, key in enumerate("xmas")
    }
    with pytest.raises(TooLarge, match="árbol"):
        solution.part2((workflows, []))


@pytest.mark.parametrize(
    ("flows", "words"),
    [
        ("b{x<3:A,R}", "Falta el flujo «in»"),
        ("in{x<3:b,R}", "ningún flujo «b»"),
        ("in{x<3:A,R}\nin{A}", "ya había"),
        ("in{x<3:A,m>2:R}", "esperaba"),
    ],
)
def test_broken_workflows_are_refused(flows, words):
    with pytest.raises(InputError, match=words):
        solve(2023, 19, 1, flows + PART)


def test_the_copied_boxes_fill_the_whole_space():
    frame = stage(PUZZLE, "part2", PUZZLE.examples["taller"].input, {})[-1]
    sizes = {"A": 0, "R": 0}
    for verdict, *sides in map(str.split, frame.state().split("\n")[1:]):
        ends = (map(int, side[2:].split("..")) for side in sides)
        sizes[verdict] += prod(high - low + 1 for low, high in ends)
    assert sizes == {"A": frame.answer, "R": 4000**4 - frame.answer}
