"""The flashing cave: endless caves, causes, and what the article claims."""

import re
from itertools import pairwise, product
from random import Random

import pytest

from pasoapaso import NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day11 import program, scenes, solution
from pasoapaso.y2021.day11.explain import Cascade
from pasoapaso.y2021.day11.solution import around, evolve, parse

PUZZLE = find(2021, 11)
CASES = PUZZLE.examples | PUZZLE.pitfalls


def noise(seed, width, height, digits="0123456789"):
    rng = Random(seed)
    return "\n".join(
        "".join(rng.choices(digits, k=width)) for _ in range(height)
    )


def unison(text):
    """The step on which all flash, or None if the program's cave repeats."""
    cave, seen = program.parse(text), set()
    while any(levels := tuple((cave := program.step(cave)).values())):
        if levels in seen:
            return None
        seen.add(levels)
    return len(seen) + 1


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (5, 1), (4, 3), (3, 5)])
def test_any_cave_agrees_with_the_oracle(size):
    for seed in range(8):
        text = noise(seed, *size)
        assert solution.part1(parse(text)) == program.part1(program.parse(text))
        if expected := unison(text):
            assert solution.part2(parse(text)) == expected
        else:
            with pytest.raises(NoSolution):
                solution.part2(parse(text))


def test_a_cave_of_zeros_has_not_flashed_yet():
    assert solve(2021, 11, 2, "00\n00") == 10


def test_the_named_steps_really_repeat():
    with pytest.raises(NoSolution) as refusal:
        solve(2021, 11, 2, "16")
    later, earlier = map(int, re.findall(r"\d+", str(refusal.value)))
    states = [energy for energy, _ in evolve(parse("16"), later)]
    assert earlier < later
    assert states[earlier - 1] == states[-1]


def test_running_out_of_patience_is_not_called_a_cycle(monkeypatch):
    monkeypatch.setattr(solution, "patience", lambda _: 5)
    assert solve(2021, 11, 2, "5") == 5
    with pytest.raises(TooLarge, match="ras 5 pasos"):
        solve(2021, 11, 2, "4")


def test_a_long_fuse_needs_no_recursion():
    fuse = "9" + "8" * 20_000
    last = stage(PUZZLE, "part1", fuse, {"steps": 1})[-1]
    assert last.answer == len(fuse)
    assert "esquina" in last.caption
    assert "cadena de 40 pulpos" in last.panels[0].explain(39, 0).text


def test_other_days_digits_do_not_have_this_shape():
    for size in (10, 10), (10, 5), (100, 100):
        assert not PUZZLE.shape.fits(noise(1, *size, "123456789").strip())


def test_a_trigger_is_an_earlier_neighbour():
    cave = parse(generate(2021, 11))
    before = cave.energy
    for energy, flashes in evolve(cave, 30):
        cascade = Cascade(cave, before, flashes)
        for turn, octopus in enumerate(flashes):
            if before[octopus] < 9:
                earlier = set(flashes[:turn]) & set(around(cave, octopus))
                assert cascade.trigger(octopus) in earlier
        before = energy


@pytest.mark.parametrize("scene", ["part1", "part2"])
def test_each_octopus_accounts_for_its_level(scene):
    for frame in stage(PUZZLE, scene, CASES["gruta"].input, {})[1:20]:
        rows = frame.state().split("\n")
        for x, y in product(range(5), range(4)):
            text = frame.panels[0].explain(x, y).text
            level = rows[y][x]
            assert ("destelló" if level == "0" else f"queda en {level}") in text


def test_the_witness_flashes_in_every_photo():
    frames = stage(PUZZLE, "part2", generate(2021, 11), {})
    grids = [frame.panels[0] for frame in frames]
    assert {grid.cells[grid.labels.index("★")] for grid in grids} == {0}
    assert all(a.step < b.step for a, b in pairwise(frames))


def test_many_steps_do_not_speed_the_player_up():
    frames = stage(PUZZLE, "part1", "12\n57", {"steps": 5000})
    assert len(frames) == scenes.MOST_STEPS + 2
    assert frames[-1].caption.startswith("Saltamos al final")


def careless(text, mistake, steps):
    """The flashes of some steps, with one of the article's mistakes."""
    levels = {(y, x): n for (x, y), n in program.parse(text).items()}
    width = text.index("\n")
    offsets = [
        (dy, dx)
        for dy, dx in product((-1, 0, 1), repeat=2)
        if (dx or dy) and not (mistake == "diagonal" and dx and dy)
    ]
    total = 0
    for _ in range(steps):
        levels = {place: level + 1 for place, level in levels.items()}
        queue = [place for place, level in levels.items() if level > 9]
        for turn, (y, x) in enumerate(queue):
            for dy, dx in offsets:
                wraps = mistake == "borde" and x + dx < 0
                if (
                    other := (y + dy, width - 1 if wraps else x + dx)
                ) in levels:
                    levels[other] += 1
                    known = (
                        queue[: turn + 1] if mistake == "dos-veces" else queue
                    )
                    missed = mistake == "una-pasada" and other < (y, x)
                    if levels[other] > 9 and other not in known and not missed:
                        queue.append(other)
            if mistake == "cero":
                levels[y, x] = 0
        if mistake != "cero":
            levels |= dict.fromkeys(queue, 0)
        total += len(queue)
    return total


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("una-pasada", 1),
        ("dos-veces", 3),
        ("cero", 36),
        ("diagonal", 1),
        ("borde", 2),
    ],
)
def test_each_pitfall_exposes_its_mistake(name, wrong):
    case = CASES[name]
    steps = (case.params or {}).get("steps", 100)
    assert careless(case.input, None, steps) == int(case.part1) != wrong
    assert careless(case.input, name, steps) == wrong


def test_generated_caves_take_as_long_as_real_ones():
    for seed in range(8):
        assert 200 < solve(2021, 11, 2, generate(2021, 11, seed)) < 600


@pytest.mark.slow
def test_a_vast_cave_is_given_only_a_few_steps():
    rng = Random(1)
    text = "\n".join(
        "".join(rng.choices("0123456789", k=360)) for _ in range(360)
    )
    with pytest.raises(TooLarge, match="ras 46 pasos"):
        solve(2021, 11, 2, text)
