"""The tower of bricks: against removing each one and letting cubes fall."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.isometric import Camera
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day22 import program, small

PUZZLE = find(2023, 22)


def dropped(bodies):
    """Each one sinks a level at a time, in any order, until none can."""
    bodies, has_moved = list(bodies), True
    taken = set().union(*bodies)
    while has_moved:
        has_moved = False
        for at, body in enumerate(bodies):
            lower = {(x, y, z - 1) for x, y, z in body}
            if all(c[2] and c not in taken for c in lower - body):
                taken ^= body ^ lower
                bodies[at], has_moved = lower, True
    return bodies


def cubes(text):
    return [set(product(*brick)) for brick in program.parse(text)]


def test_both_parts_agree_with_gravity():
    for seed in range(24):
        text = small.invent(Random(seed), 2 + seed % 6)
        rest, moved = dropped(cubes(text)), []
        for at in range(len(rest)):
            others = rest[:at] + rest[at + 1 :]
            moved.append(sum(map(set.__ne__, others, dropped(others))))
        assert solve(2023, 22, 1, text) == moved.count(0), text
        assert solve(2023, 22, 2, text) == sum(moved), text


def test_ends_may_come_in_either_order():
    assert solve(2023, 22, 2, "2,0,1~0,0,1\n1,0,9~1,0,7\n1,3,12~1,0,12") == 3


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ("0,1,4~2,1,4", "ya es del de la línea 1"),
        ("0,0,7~1,1,7", "no es recto"),
        ("0,0,0~0,0,1", "es el suelo"),
        ("0,0,7~100,0,7", "menores que 100"),
    ],
)
def test_impossible_bricks_are_refused(second, words):
    with pytest.raises(InputError, match=words) as refusal:
        solve(2023, 22, 1, f"1,1,2~1,1,5\n{second}")
    assert refusal.value.line == 2


def test_the_copied_state_goes_from_the_snapshot_to_the_pile():
    text = generate(2023, 22, 2, 18)
    frames = stage(PUZZLE, "part1", text, {})
    assert frames[0].state() == text.rstrip()
    assert cubes(frames[-1].state()) == dropped(cubes(text))


def test_a_pixel_belongs_to_the_brick_whose_paint_it_has():
    bricks = program.parse("0,0,0~1,0,0\n1,0,1~1,1,1\n0,1,0~0,1,2")
    camera = Camera(range(2), range(2), 3)
    drawn = camera.cubes((at, brick, at) for at, brick in enumerate(bricks))
    for at, byte in list(enumerate(camera.picture(drawn)))[::7]:
        y, x = divmod(at, camera.size[0])
        if byte != 1:
            paint = (byte - 2) // 3 if byte else None
            assert camera.owner(drawn, x, y) == paint
