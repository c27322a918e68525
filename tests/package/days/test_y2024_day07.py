"""2024/07: undoing against trying every operator, and the shown operators."""

from operator import add, mul
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.errors import TooLarge
from pasoapaso.y2024.day07 import naive, scenes, solution

OPERATORS = {"+": add, "×": mul, "||": naive.join}


@pytest.mark.parametrize("part", [1, 2])
def test_exactly_the_results_are_reached(part):
    rng, operators = Random(part), [*OPERATORS.values()][: part + 1]
    for _ in range(40):
        numbers = rng.choices([1, 2, 3, 9, 10, 11, 100], k=rng.randint(1, 4))
        results = set(naive.results(numbers, operators))
        targets = {*range(60), *(r + d for r in results for d in (-1, 0, 1))}
        found = solution.searches([(t, numbers) for t in targets], part == 2)
        assert {worth for worth, _ in found} == results | {0}


def test_the_operators_shown_give_the_target_and_the_state_agrees():
    text = generate(2024, 7, size=40)
    frames = list(scenes.part2(solution.parse(text.rstrip())))
    verdicts = frames[-1].state().split("\n")[1:]
    rows = zip(frames, verdicts, text.splitlines(), strict=True)
    for frame, verdict, line in rows:
        assert verdict == f"{line} -> {'sí' if '=' in frame.caption else 'no'}"
        if "=" in frame.caption:
            target, _, value, *rest = frame.caption.split(".")[0].split()[2:]
            for sign, number in zip(rest[::2], rest[1::2], strict=True):
                value = OPERATORS[sign](int(value), int(number))
            assert value == int(target)


def test_a_zero_is_refused_since_its_product_cannot_be_undone():
    with pytest.raises(InputError, match="Línea 2: hay un 0"):
        solve(2024, 7, 1, "6: 2 3\n5: 9 0 5")


def test_a_search_that_does_not_narrow_is_stopped(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 20_000)
    with pytest.raises(TooLarge):
        solve(2024, 7, 2, "1" * 60 + ":" + " 1 2" * 20)
