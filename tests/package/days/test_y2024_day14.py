"""The robots: rooms of any size, pictures that are not there, and the scene."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.workshop.exam import Exam
from pasoapaso.y2024.day14 import small
from pasoapaso.y2024.day14.generate import as_text, fir, rewound, scatter
from pasoapaso.y2024.day14.solution import Room, parse, spreads, tightest
from support.slips import python

PUZZLE = find(2024, 14)


def stepped(robots, width, height):
    """Every second's cells, one move at a time."""
    cells = [robot[:2] for robot in robots]
    for _ in range(width * height):
        yield cells
        cells = [
            ((x + vx) % width, (y + vy) % height)
            for (x, y), (_, _, vx, vy) in zip(cells, robots, strict=True)
        ]


def scattering(cells):
    return sum((x - u) ** 2 + (y - v) ** 2 for x, y in cells for u, v in cells)


@pytest.mark.parametrize("size", [(7, 9), (6, 8), (5, 5), (1, 4), (128, 2)])
def test_the_tightest_second_is_that_of_the_whole_film(size):
    rng = Random(1)
    for _ in range(4):
        robots = [
            (*map(rng.randrange, size), *rng.choices(range(-300, 300), k=2))
            for _ in range(6)
        ]
        film = list(map(scattering, stepped(robots, *size)))
        assert tightest(*spreads(Room(robots, *size))) == film.index(min(film))


@pytest.mark.parametrize("second", [0, 1, 101, 103, 7777, 10_402])
def test_a_planted_picture_is_found(second):
    rng = Random(second)
    robots = [
        (*cell, rng.randint(-99, 99), rng.randint(-99, 99))
        for cell in scatter(rng, fir(5), 500)
    ]
    assert solve(2024, 14, 2, as_text(rewound(robots, second))) == second


def test_noise_is_no_picture():
    rng = Random(1)
    noise = as_text(rng.choices(range(100), k=4) for _ in range(500))
    with pytest.raises(NoSolution, match="ningún dibujo"):
        solve(2024, 14, 2, noise)


def test_a_room_of_even_sides_has_no_cross():
    corners = as_text((x, y, 0, 0) for x in (1, 2) for y in (0, 1))
    assert solve(2024, 14, 1, corners, width=4, height=2) == 1


def test_the_wrong_room_is_named():
    with pytest.raises(InputError, match=r"Línea 2.*«width»"):
        solve(2024, 14, 1, "p=1,1 v=1,1\np=11,1 v=1,1", width=11, height=7)
    for params, amount in ({}, 1), ({"width": 11, "height": 7}, 0):
        with caveats.collecting() as heard:
            solve(2024, 14, 1, "p=10,6 v=1,1", **params)
        assert len(heard) == amount


def test_no_earlier_second_of_a_small_picture_is_free_of_overlaps():
    text = small.invent(Random(0), 10)
    film = enumerate(stepped(robots := parse(text), 101, 103))
    first = next(t for t, cells in film if len(set(cells)) == len(robots))
    assert first == solve(2024, 14, 2, text) > 103


def test_the_copied_state_has_every_robot_in_its_cell():
    text = generate(2024, 14)
    rows = stage(PUZZLE, "part1", text, {"seconds": 3})[-1].state().split()
    film = stepped(parse(text), 101, 103)
    *_, cells = (next(film) for _ in range(4))
    assert (len(rows[0]), len(rows)) == (101, 103)
    assert sorted(cells) == sorted(
        (x, y)
        for y, row in enumerate(rows)
        for x, digit in enumerate(row.replace(".", "0"))
        for _ in range(int(digit))
    )


def test_a_counterexample_for_part_1_needs_no_picture():
    source = PUZZLE.program.replace("x != middle_x and ", "")
    exam = Exam(PUZZLE, python(source), python, parts=[1])
    (entry,) = exam.on_theirs(generate(2024, 14, size=110))["parts"]
    assert len(entry["counterexample"]["input"].splitlines()) < 8
