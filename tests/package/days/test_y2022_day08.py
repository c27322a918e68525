"""The forest: every tree against the program, and what the figures claim."""

from math import hypot, prod
from random import Random

import pytest

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2022.day08 import program, scenes, solution

PUZZLE = find(2022, 8)


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (6, 1), (4, 9), (9, 5)])
def test_every_tree_is_the_programs_in_any_rectangle(size):
    rng, (width, height) = Random(1), size
    for _ in range(10):
        rows = ("".join(rng.choices("0159", k=width)) for _ in range(height))
        text = "\n".join(rows)
        forest, views = solution.parse(text), program.views(program.parse(text))
        assert solution.scores(forest) == [
            prod(program.reach(own, line) for line in lines)
            for own, lines in views
        ]
        mask = stage(PUZZLE, "part1", text, {})[-1].state().split("\n")[1:]
        assert [symbol == "#" for symbol in "".join(mask)] == [
            any(program.is_clear(own, line) for line in lines)
            for own, lines in views
        ]


def test_a_tree_names_its_clear_sides_and_rings_its_blockers():
    frame = stage(PUZZLE, "part1", "171\n255\n111", {})[-1]
    why = explain(frame, 0, 1, 1)
    assert why.text == "Mide 5 y se ve desde la izquierda y desde abajo."
    assert why.cells == [(2, 1, "bad"), (1, 0, "bad")]
    assert "la derecha, desde arriba y" in explain(frame, 0, 1, 0).text


def test_the_skyline_pops_only_shorter_trees():
    captions = [
        frame.caption for frame in stage(PUZZLE, "skyline", "53157", {})
    ]
    assert "saca 2 árboles. Ve 3, hasta el 5" in captions[3]
    assert "saca 2 árboles. Ve 4, hasta el borde" in captions[4]


def test_the_winner_is_on_the_outskirts_and_visible_as_the_article_says():
    forest = solution.parse(generate(2022, 8, seed=1))
    scores = solution.scores(forest)
    y, x = divmod(scores.index(max(scores)), forest.width)
    assert 15 < hypot(x - 49, y - 49) < 42
    assert "se ve desde" in scenes.why_seen(forest, x, y).text
