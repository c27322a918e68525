"""2021/18: malformed numbers, unreduced ones, and a third, textual oracle."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.estimates import foresee
from pasoapaso.runner import read
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day18 import program
from pasoapaso.y2021.day18.panels import written
from pasoapaso.y2021.day18.solution import parse

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 18)], ids=["2021/18"]
)


def pairs(levels, largest):
    side = st.integers(0, largest).map(str)
    if levels > 1:
        side |= pairs(levels - 1, largest)
    return st.tuples(side, side).map("[{0[0]},{0[1]}]".format)


def rewritten(text):
    """The reduced number, by editing its text: no code of the day is used."""
    for pair in re.finditer(r"\[(\d+),(\d+)\]", text):
        before, after = text[: pair.start()], text[pair.end() :]
        if before.count("[") - before.count("]") == 4:
            before = bumped(before, r"\d+(?=\D*$)", pair[1])
            return f"{before}0{bumped(after, '[0-9]+', pair[2])}"
    if big := re.search(r"\d\d+", text):
        half, odd = divmod(int(big[0]), 2)
        return f"{text[: big.start()]}[{half},{half + odd}]{text[big.end() :]}"
    return text


def bumped(text, pattern, gift):
    return re.sub(pattern, lambda m: str(int(m[0]) + int(gift)), text, count=1)


def reduced(text):
    while text != (text := rewritten(text)):
        pass
    return text


def size(tree):
    if isinstance(tree, int):
        return tree
    return 3 * size(tree[0]) + 2 * size(tree[1])


@settings(max_examples=40)
@given(left=pairs(5, 30), right=pairs(4, 9))
def test_a_sum_agrees_with_editing_the_text(puzzle, left, right):
    total = reduced(f"[{reduced(left)},{right}]")
    assert written(parse(left)[0]) == left
    assert solve(2021, 18, 1, f"{left}\n{right}") == size(json.loads(total))


def test_the_scene_shows_every_change_as_text(puzzle):
    left, right = puzzle.examples["avalancha"].input.split()
    states = [left, f"[{left},{right}]"]
    while (following := rewritten(states[-1])) != states[-1]:
        states.append(following)
    frames = stage(puzzle, "part1", f"{left}\n{right}", {})
    assert [frame.state() for frame in frames] == states


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("[[1,2],3", 8, "falta «]».*cortado"),
        ("[[1,2],", 7, "falta un número"),
        ("[1,2]]", 6, "el final de la línea"),
        ("[1,2,3]", 5, "esperaba «]»"),
        ("[1]", 3, "esperaba «,»"),
        ("[,1]", 2, "un número"),
        ("7", 1, "esperaba «\\[»"),
        ("[1,-2]", 4, "no esperaba"),
        ("[1,100]", 4, "dos cifras"),
        ("[" * 5000, 6, "seis pares"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_malformed_number_is_located(puzzle, line, column, cause):
    with pytest.raises(InputError, match=f"Línea 2, columna {column}.*{cause}"):
        solve(2021, 18, 1, f"[1,1]\n{line}")


def test_part_two_wants_two_lines_even_if_they_are_equal(puzzle):
    with pytest.raises(NoSolution, match="Solo hay un número"):
        solve(2021, 18, 2, "[8,9]")
    assert solve(2021, 18, 2, "[8,9]\n[8,9]") == 210


def test_too_many_pairs_are_refused(puzzle):
    with pytest.raises(TooLarge, match="de dos en dos"):
        solve(2021, 18, 2, "[1,2]\n" * 6000)


def test_the_window_of_a_long_table_holds_the_winner(puzzle):
    text = "[1,2]\n" * 130 + "[9,9]\n[8,8]"
    last = stage(puzzle, "part2", text, {})[-1]
    assert last.answer == 3 * 45 + 2 * 40
    assert "una parte" in last.caption
    assert "131 más la 132" in explain(last, 0, 99, 98).text


def test_a_long_list_is_thinned(puzzle):
    text = generate(2021, 18, size=250)
    frames = stage(puzzle, "part1", text, {})
    assert "hasta la línea" in frames[-2].caption
    assert frames[-1].answer == solve(2021, 18, 1, text)


def test_the_priority_pitfall_exposes_its_mistake(puzzle):
    number = program.join(*parse(puzzle.pitfalls["prioridad"].input))
    while bad := [at for at, (v, d) in enumerate(number) if v > 9 or d > 4]:
        change = program.explode if number[bad[0]][1] > 4 else program.split
        number = change(number, bad[0])
    assert program.magnitude(number) == 1045


def test_full_numbers_are_refused_sooner_than_light_ones(puzzle):
    def full(depth):
        return f"[{full(depth - 1)},{full(depth - 1)}]" if depth else "4"

    foresee(puzzle, 2, read(puzzle, "[4,4]\n" * 1630), {})
    with pytest.raises(TooLarge, match="1630 números"):
        foresee(puzzle, 2, read(puzzle, f"{full(4)}\n" * 1630), {})
