"""2022/07: sessions that are not one tidy tour, and ones that cannot be."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.y2022.day07 import program, scenes, solution

START = "$ cd /\n$ ls\n"


def wander(rng):
    """Comes back to folders, lists them again and jumps to the root."""
    session, here = ["$ cd /"], []
    for _ in range(30):
        name = rng.choice(["b", "c", "/", *[".."] * bool(here)])
        here = {"/": [], "..": here[:-1]}.get(name, [*here, name])
        size = Random("".join(here)).randint(1, 99)
        session += [f"$ cd {name}", "$ ls", f"{size} f"]
    return "\n".join(session)


@pytest.mark.parametrize("seed", range(10))
def test_any_walk_gives_the_sizes_of_the_program(seed):
    text = wander(Random(seed))
    sizes = program.folder_sizes(program.parse(text))
    *_, last = scenes.part1(solution.parse(text), limit=150)
    copied = set(last.state().split("\n")[1:])
    assert copied == {f"/{'/'.join(k)} {size}" for k, size in sizes.items()}
    assert last.answer == program.part1(program.parse(text), 150)


def test_depth_is_no_problem():
    text = START + "$ cd b\n$ ls\n" * 3000 + "7 f"
    assert solve(2022, 7, 1, text) == 7 * 3001


def test_both_thresholds_are_inclusive():
    text = START + "40000000 z\n$ cd b\n$ ls\n100000 f"
    assert solve(2022, 7, 1, text) == solve(2022, 7, 2, text) == 100_000


def test_a_disk_with_room_has_nothing_to_delete():
    with pytest.raises(NoSolution):
        solve(2022, 7, 2, START + "40000000 z")


def test_a_folder_never_listed_is_named():
    with caveats.collecting() as heard:
        assert solve(2022, 7, 1, START + "dir lost\n5 f") == 5
    assert "«lost»" in heard[0]


@pytest.mark.parametrize(
    "text",
    [
        "$ ls\n5 f",
        "$ cd /\n5 f",
        START + "5 f\n6 f",
        START + "5 f\n$ cd f",
        START + "$ cd ..",
        START + "$ cd b/c",
        START + "dir ..",
    ],
)
def test_refusals(text):
    with pytest.raises(InputError):
        solve(2022, 7, 1, text)
