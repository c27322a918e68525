"""2022/13: reading the text against building the lists, and against JSON."""

import json
from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.y2022.day13 import program, solution


def read_by_json(text):
    try:
        return isinstance(json.loads(text), list)
    except ValueError:
        return False


def texts(longest):
    for length in range(1, longest + 1):
        yield from map("".join, product("[],02", repeat=length))


def test_it_accepts_exactly_the_lists_of_json():
    for text in texts(6):
        try:
            accepted = bool(solution.parse(f"{text}\n[]"))
        except InputError:
            accepted = False
        assert accepted == read_by_json(text), text


def test_close_pairs_and_dividers_agree_with_the_program():
    rng, signs = Random(0), set()

    def nest(levels):
        return [
            nest(levels - 1) if levels and rng.random() < 0.6 else number
            for number in rng.choices([1, 2, 2, 6], k=rng.randint(0, 2))
        ]

    for _ in range(1000):
        packets = [nest(2), nest(2)]
        pair = tuple(str(packet).replace(" ", "") for packet in packets)
        ours, theirs = solution.compare(*pair), program.compare(*packets)
        signs.add(sign := (ours < 0, ours > 0))
        assert sign == (theirs < 0, theirs > 0), pair
        assert solution.part2([pair]) == program.part2(packets), pair
    assert len(signs) == 3


def test_depth_is_no_problem():
    assert solve(2022, 13, 1, "[" * 5000 + "3" + "]" * 5000 + "\n[4]") == 1


@pytest.mark.parametrize(("part", "answer"), [(1, 0), (2, 4)])
def test_ties_are_pointed_out(part, answer):
    with caveats.collecting() as heard:
        assert solve(2022, 13, part, "[2]\n[[[2]]]") == answer
    assert "empata" in heard[0]


@pytest.mark.parametrize("text", ["[1]", "[1]\n[2]\n[3]", "[-1]\n[2]"])
def test_refusals(text):
    with pytest.raises(InputError):
        solve(2022, 13, 1, text)
