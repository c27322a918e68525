"""The hash's algebra, refusals and the copied boxes of 2023/15."""

from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day15 import program
from pasoapaso.y2023.day15.generate import LETTERS, generate
from pasoapaso.y2023.day15.solution import digest

PUZZLE = find(2023, 15)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_the_column_is_the_sum_and_the_row_a_weighted_sum():
    rng = Random(15)
    for length in range(1, 40):
        word = "".join(rng.choices(LETTERS, k=length))
        codes = word.encode()[::-1]
        weighted = sum(k * code for k, code in enumerate(codes, 1))
        assert digest(word) == (sum(codes) + 16 * weighted) % 256


@pytest.mark.parametrize(
    "text, cause",
    [
        ("luz=4,sol=0", "columna 7: .*«sol=0»"),
        ("luz=4,sol=12", "columna 7: .*de 1 a 9"),
        ("luz=4,,sol-", "columna 7: .*no hay nada"),
        ("luz=4,so", "columna 7: .*«so»"),
        ("luz=4,\nsol-", "una sola línea"),
    ],
)
def test_a_broken_step_is_pointed_at(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2023, 15, 1, text)


def test_skipped_steps_still_reach_the_boxes():
    text = generate(Random(1), 600)
    frames = stage(PUZZLE, "part2", text, {})
    assert len(frames) < 600
    for frame in frames[::9]:
        steps = text.split(",")[: frame.step]
        assert frame.stats["Potencia"] == program.part2(steps)
        assert frame.state().split("\n")[1:] == [
            f"{at}: " + " ".join(f"[{k} {f}]" for k, f in box.items())
            for at, box in enumerate(program.arrange(steps))
            if box
        ]
