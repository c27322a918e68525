"""The traffic jam: thin maps, endless ones, and what the scenes claim."""

from collections import Counter
from itertools import pairwise, product

import pytest

from pasoapaso import NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day25 import program, scenes, solution

PUZZLE = find(2021, 25)
CASES = PUZZLE.examples | PUZZLE.pitfalls


def outcome(city):
    try:
        return solution.part1(city)
    except NoSolution:
        return None


def by_remembering_every_map(city):
    traffic, seen = (program.find(city, ">"), program.find(city, "v")), []
    while traffic not in seen:
        seen.append(traffic)
        traffic = program.step(city, *traffic)
    return len(seen) if traffic == seen[-1] else None


@pytest.mark.parametrize(("width", "height"), [(1, 5), (5, 1), (3, 2), (2, 3)])
def test_every_tiny_map_agrees_with_the_oracle(width, height):
    for cells in product(".>v", repeat=width * height):
        rows = range(0, len(cells), width)
        city = ["".join(cells[at : at + width]) for at in rows]
        assert outcome(city) == by_remembering_every_map(city), city


def test_a_long_cycle_is_found_at_full_size():
    city = ["." * 139] * 137
    city[0], city[50] = ">" + "." * 138, "." * 70 + "v" + "." * 68
    with pytest.raises(NoSolution, match="se repite"):
        solution.part1(city)


def test_running_out_of_patience_is_not_called_a_cycle(monkeypatch):
    monkeypatch.setattr(solution, "patience", lambda _: 10)
    assert solve(2021, 25, 1, ">" + "." * 9 + "v") == 10
    with pytest.raises(TooLarge, match="ras 10 pasos"):
        solve(2021, 25, 1, ">" + "." * 10 + "v")


def test_each_cell_foretells_its_future():
    frames = stage(PUZZLE, "part1", generate(2021, 25, size=7), {})
    maps = [frame.state().split("\n") for frame in frames]
    told = Counter()
    for done, (now, then) in enumerate(pairwise(maps)):
        for x, y in product(range(9), range(7)):
            text = frames[done].panels[0].explain(x, y).text
            changes = "avanzará" in text or "ocupará" in text
            assert changes == (now[y][x] != then[y][x])
            if "nunca más" in text:
                assert {later[y][x] for later in maps[done:]} == {now[y][x]}
            told.update(w for w in ("nunca", "quitará", "aparta") if w in text)
    assert len(told) == 3


def test_a_very_long_run_is_a_few_slow_frames():
    frames = stage(PUZZLE, "part1", ">" + "." * 3000 + "v", {})
    assert frames[-1].answer == 3001
    assert len(frames) <= scenes.SLIDES


def careless(text, mistake):
    """The answer of a solver that makes one of the article's mistakes."""
    rows = text.split()
    width, height = len(rows[0]), len(rows)
    cells = {(x, y): c for y, r in enumerate(rows) for x, c in enumerate(r)}
    herds = [(">", 1, 0), ("v", 0, 1)][:: -1 if mistake == "sur" else 1]
    for done in range(1, 100):
        before = dict(cells)
        for symbol, dx, dy in herds:
            old = before if mistake == "foto" else dict(cells)
            for x, y in sorted(cells, reverse=mistake == "tren"):
                ahead = (x + dx) % width, (y + dy) % height
                car = cells if mistake == "carrera" else old
                gap = cells if mistake in {"carrera", "tren", "borde"} else old
                if car[x, y] == symbol and gap[ahead] == cells[ahead] == ".":
                    cells[x, y], cells[ahead] = ".", symbol
        if cells == before:
            return done
    return None


@pytest.mark.parametrize(
    ("name", "mistake", "wrong"),
    [
        ("carrera", "carrera", 2),
        ("tren", "tren", 2),
        ("borde", "borde", 2),
        ("turnos", "foto", 4),
        ("turnos", "sur", 2),
    ],
)
def test_each_pitfall_exposes_its_mistake(name, mistake, wrong):
    case = CASES[name]
    assert careless(case.input, None) == int(case.part1) != wrong
    assert careless(case.input, mistake) == wrong
