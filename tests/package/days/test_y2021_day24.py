"""2021/24: the reading of the program, held against really running it."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day24 import naive, solution
from pasoapaso.y2021.day24.generate import as_text, plant
from pasoapaso.y2021.day24.template import Block
from pasoapaso.y2021.day24.translation import on_number, on_stack

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 24)], ids=["2021/24"]
)

PUSH, POP = (1, 12, 4), (26, -3, 7)


def final_z(text, digits, z=0):
    code = [line.split() for line in text.split("\n")]
    return naive.execute(code, map(int, digits), z)["z"]


def accepted(blocks):
    """Every valid number, in order, by running the program on all of them."""
    text = as_text(blocks)
    numbers = map("".join, product("123456789", repeat=len(blocks)))
    return [int(number) for number in numbers if final_z(text, number) == 0]


@pytest.mark.parametrize(
    ("a", "b", "quotient"), [(7, 2, 3), (-7, 2, -3), (7, -2, -3), (-7, -2, 3)]
)
def test_the_interpreter_divides_towards_zero(puzzle, a, b, quotient):
    assert final_z(f"div z {b}", "", a) == quotient


def test_both_translations_do_what_the_instructions_do(puzzle):
    rng = Random(0)
    for _ in range(1000):
        block = rng.choice(plant(rng, 1)[0])
        stack = [rng.randint(1, 25) for _ in range(rng.randrange(4))]
        digit = rng.randint(1, 9)
        z, after = (
            sum(value * 26**at for at, value in enumerate(reversed(each)))
            for each in (stack, on_stack(block, stack, digit))
        )
        real = final_z(as_text([block]), [digit], z)
        assert on_number(block, z, digit) == after == real


@pytest.mark.parametrize("size", [1, 2, 7, 70])
def test_planted_answers_are_found_and_really_accepted(puzzle, size):
    for seed in range(10):
        blocks, *planted = plant(Random(seed), size)
        text = as_text(blocks)
        for part, number in enumerate(planted, start=1):
            assert str(solve(2021, 24, part, text)) == number
            assert final_z(text, number) == 0


def outcome(blocks):
    """How the program fares, once any verdict is held against running it."""
    try:
        found = [solve(2021, 24, part, as_text(blocks)) for part in (2, 1)]
    except InputError:
        return "refused"
    except NoSolution:
        found = []
    states = {0: (0, 0)}  # The least and greatest prefix that leave each z.
    for block in blocks:
        before, states = states, {}
        for z, digit in product(before, range(1, 10)):
            after = on_number(Block(*block), z, digit)
            ends = [10 * end + digit for end in before[z]]
            ends += states.get(after, ())
            states[after] = min(ends), max(ends)
    assert found == list(states.get(0, ()))
    return "solved" if found else "impossible"


def test_any_constants_are_refused_or_solved_right(puzzle):
    rng, outcomes = Random(0), set()
    for _ in range(400):
        blocks, pending = [], []
        for bracket in rng.choice(["()", "(())", "()()"]):
            offset = rng.choice([-1, 0, 1, 7, 16, 17, 18, 20, 24, 25, 40])
            if bracket == "(":
                check = rng.choice([-25, -24, 2, 8, 9, 10, 10, 16, 30])
                blocks.append((1, check, offset))
                pending.append(offset)
            else:
                gap = rng.randint(-9, 9) + rng.choice([0, 0, 0, 26])
                blocks.append((26, gap - pending.pop(), offset))
        outcomes.add(outcome(blocks))
    assert outcomes == {"refused", "solved", "impossible"}


def test_constants_wider_than_those_of_real_inputs_are_solved(puzzle):
    for offset, check in product(range(25), range(-16, 9)):
        if abs(offset + check) <= 8:
            blocks = [(1, 10 + offset, offset), (26, check, 2 * offset)]
            assert outcome(blocks) == "solved"
    assert outcome([PUSH, (1, 5, 4), POP, POP]) == "solved"


@pytest.mark.parametrize(
    ("blocks", "line"),
    [
        ([(1, 9, 4), (26, 9, 7)], 6),
        ([(1, 12, 17), (26, -17, 7)], 24),
        ([(1, 12, -2), (26, 2, 0)], 16),
        ([(1, 12, 0), (26, 0, -1)], 34),
    ],
)
def test_refused_constants_would_have_misled_the_pairing(puzzle, blocks, line):
    with pytest.raises(InputError, match="el método no vale") as refusal:
        solve(2021, 24, 1, as_text(blocks))
    assert refusal.value.line == line
    (pair,) = solution.pairs([Block(*each) for each in blocks])
    digits = product(range(1, 10), repeat=2)
    predicted = [10 * a + b for a, b in digits if b == a + pair.gap]
    assert predicted != accepted(blocks)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (as_text([PUSH, (13, -3, 7)]), 23, "1 o 26"),
        (as_text([PUSH, POP, POP, PUSH]), 41, "más «div z 26»"),
        (as_text([PUSH, POP]).replace("y 25", "y 24"), 10, "«add y 25»"),
        (
            as_text([PUSH, POP]).replace("x -3", "x y"),
            24,
            "«add x» y un número",
        ),
        (
            as_text([PUSH, POP]).replace("x -3", "x N"),
            24,
            "«add x» y un número",
        ),
        (as_text([PUSH, POP]).removesuffix("\nadd z y"), 35, "17 líneas"),
        ("inp y\nadd z y", 1, "«inp w»"),
    ],
)
def test_a_departure_names_its_line(puzzle, text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 24, 1, text)
    assert refusal.value.line == line


def test_a_program_cut_between_blocks_has_no_solution(puzzle):
    lines = generate(2021, 24).split("\n")
    for kept in range(1, 14):
        with pytest.raises(NoSolution, match="cortado"):
            solve(2021, 24, 1, "\n".join(lines[: 18 * kept]))


def test_blank_lines_may_separate_the_blocks(puzzle):
    assert solve(2021, 24, 1, f"{as_text([PUSH])}\n\n{as_text([POP])}") == 89


def test_a_very_deep_program_is_solved_and_drawn_in_a_window(puzzle):
    text = as_text([PUSH] * 2200 + [POP] * 2200)
    frames = stage(puzzle, "part2", text, {})
    ones = (10**2200 - 1) // 9
    assert frames[-1].answer == ones * 10**2200 + 2 * ones
    assert max(len(frame.panels[0].marks) for frame in frames) <= 21
