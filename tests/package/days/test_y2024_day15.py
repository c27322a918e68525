"""The warehouse: every state against rigid boxes, and what is refused."""

from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day15 import program, small, solution

PUZZLE = find(2024, 15)


def found(drawing, symbols):
    rows = enumerate(drawing.split("\n"))
    return {
        x + y * 1j for y, r in rows for x, c in enumerate(r) if c in symbols
    }


def rigid(text, part):
    """The robot and the boxes, order by order: what overlaps is moved on."""
    drawing, orders = program.parse(text.strip())
    drawing = drawing.translate(program.WIDER) if part == 2 else drawing
    walls, boxes = found(drawing, "#"), found(drawing, "O[")
    (robot,) = found(drawing, "@")
    yield robot, boxes
    for order in orders:
        step = complex(*program.STEPS[order])
        still, taken = set(boxes), {robot + step}
        while hit := {b for b in still if {b, b + part - 1} & taken}:
            still -= hit
            taken |= {b + step + half for b in hit for half in range(part)}
        if not taken & walls:
            robot, boxes = (
                robot + step,
                still | {b + step for b in boxes - still},
            )
        yield robot, boxes


@pytest.mark.parametrize("part", [1, 2])
def test_every_copied_state_and_sum_agrees_with_rigid_boxes(part):
    texts = [small.invent(Random(seed), 4) for seed in range(6)]
    texts += [card.input for card in PUZZLE.pitfalls.values()]
    # Large enough for a close-up, and for skipping orders.
    drawing, orders = program.parse(generate(2024, 15, size=26).strip())
    for text in *texts, f"{drawing}\n\n{orders[:320]}":
        states = list(rigid(text, part))
        frames = stage(PUZZLE, f"part{part}", text, {})
        for frame in frames[:: -1 - len(frames) // 40]:
            (robot, boxes), state = states[frame.step], frame.state()
            assert (found(state, "@"), found(state, "O[")) == ({robot}, boxes)
            assert frame.stats["Suma"] == sum(
                b.real + 100 * b.imag for b in boxes
            )
        assert frames[-1].stats["Suma"] == solve(2024, 15, part, text)


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ("#### #@.. ####", "Línea 2, columna 4: aquí falta el muro"),
        ("#### #@.#", "Línea 2, columna 2: aquí falta el muro"),
        ("#### #O.# ####", "Falta el robot"),
        ("#### #@@# ####", "Línea 2, columna 3: aquí se repite «@»"),
    ],
)
def test_the_warehouse_is_closed_and_has_one_robot(drawing, words):
    with pytest.raises(InputError, match=words):
        solve(2024, 15, 1, drawing.replace(" ", "\n") + "\n\n>")


def test_endless_heavy_pushing_is_given_up(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 4000)
    wall = "#" * 53
    text = f"{wall}\n#@{'O' * 50}#\n{wall}\n\n"
    assert solve(2024, 15, 1, text + ">" * 20) == sum(range(102, 152))
    with pytest.raises(TooLarge):
        solve(2024, 15, 1, text + ">" * 21)
