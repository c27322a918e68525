"""The infinite image: every kind of background, and what the scenes claim."""

from itertools import pairwise
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes import grid_text
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day20 import program
from pasoapaso.y2021.day20.generate import noise
from pasoapaso.y2021.day20.solution import parse

PUZZLE = find(2021, 20)
CASES = PUZZLE.examples | PUZZLE.pitfalls
ENDS = ["..", ".#", "#.", "##"]


def photo_text(ends, width, height):
    rng = Random(f"{ends}{width}")
    table = ends[0] + noise(rng, 510) + ends[1]
    return "\n".join([table, "", *(noise(rng, width) for _ in range(height))])


def shrinking(text, steps, rim):
    """The plane near the image, from a canvas that never guesses a pixel."""
    table, _, *rows = text.split("\n")
    margin = 2 * steps + rim
    blank = ["." * (len(rows[0]) + 2 * margin)] * margin
    rows = blank + ["." * margin + row + "." * margin for row in rows] + blank

    def pixel(x, y):
        window = "".join(row[x : x + 3] for row in rows[y : y + 3])
        return table[int(window.replace(".", "0").replace("#", "1"), 2)]

    for _ in range(steps):
        rows = [
            "".join(pixel(x, y) for x in range(len(rows[0]) - 2))
            for y in range(len(rows) - 2)
        ]
    return "\n".join(rows)


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("size", [(1, 1), (7, 2), (1, 6)])
@pytest.mark.parametrize("steps", [0, 1, 2, 5, 6])
def test_every_background_matches_a_canvas_that_has_none(ends, size, steps):
    text = photo_text(ends, *size)
    plane = shrinking(text, steps, rim=2)
    for module in "rolling", "solution":
        part = PUZZLE.part(1, module)
        if plane[0] == "#":
            with pytest.raises(NoSolution, match="infinitos"):
                part(parse(text), steps=steps)
        else:
            assert part(parse(text), steps=steps) == plane.count("#")
    if plane[0] != "#":
        assert program.part1(program.parse(text), steps) == plane.count("#")
    last = stage(PUZZLE, "part1", text, {"steps": steps})[-1]
    assert last.panels[0].width == plane.index("\n")
    assert grid_text(last.panels[0]) == plane.strip()
    image, around = last.state().split("\n\n")
    assert image.split() == [row[2:-2] for row in plane.split()[2:-2]]
    assert ("encendido" in around) == (plane[0] == "#")


@pytest.mark.parametrize("ends", ENDS)
def test_each_pixel_foretells_the_next_frame(ends):
    frames = stage(PUZZLE, "part1", photo_text(ends, 3, 2), {"steps": 3})
    for frame, following in pairwise(frames):
        grid, rows = frame.panels[0], grid_text(following.panels[0]).split()
        for at in range(len(grid.cells)):
            y, x = divmod(at, grid.width)
            is_lit = grid.explain(x, y).text.endswith("encendido.")
            assert is_lit == (rows[y][x] == "#")


def test_the_blinking_background_keeps_its_colour():
    frames = stage(PUZZLE, "part2", generate(2021, 20, size=9), {})
    corners = {f.panels[0].legend[f.panels[0].cells[0]][1:] for f in frames}
    assert corners == {("empty", "."), ("empty", "#")}


def test_a_noisy_film_is_bold_only_at_its_shore():
    last = stage(PUZZLE, "part2", generate(2021, 20), {})[-1]
    grid = last.panels[0]
    roles = [grid.legend[cell].role for cell in grid.cells]
    assert roles.count("soft") + roles.count("strong") == last.answer
    assert 0 < roles.count("strong") < last.answer / 8


@pytest.mark.parametrize("width", [1, 70, 511])
def test_the_table_may_be_wrapped(width):
    text = photo_text("#.", 3, 3)
    pieces = [text[at : min(at + width, 512)] for at in range(0, 512, width)]
    assert parse("\n".join(pieces) + text[512:]) == parse(text)


def test_a_table_that_lost_a_line_is_refused():
    text = CASES["mancha"].input.split("\n", 1)[1]
    with pytest.raises(InputError, match="448 símbolos") as refusal:
        solve(2021, 20, 1, text)
    assert refusal.value.line == 7


def test_a_long_strip_is_cropped_or_refused():
    text = photo_text("#.", 200_000, 1)
    last = stage(PUZZLE, "part1", text, {})[-1]
    assert last.answer == solve(2021, 20, 1, text)
    assert "Solo se dibuja el centro" in last.caption
    with pytest.raises(TooLarge):
        solve(2021, 20, 2, text, steps=300)


def test_the_parity_table_makes_nine_copies():
    text = CASES["copias"].input
    original = solve(2021, 20, 1, text, steps=0)
    for steps in 8, 16, 32:
        assert solve(2021, 20, 1, text, steps=steps) == 9 * original


@pytest.mark.parametrize(
    ("name", "backgrounds", "wrong"),
    [("fondo", "00", 25), ("parpadeo", "01", 17)],
)
def test_a_guessed_background_gives_the_quoted_answer(name, backgrounds, wrong):
    table, image = program.parse(CASES[name].input)
    for background in backgrounds:
        image = program.step(image, background, table)
    assert "".join(image).count("1") == wrong != int(CASES[name].part1)
