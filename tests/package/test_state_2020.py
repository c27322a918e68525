"""What «Copiar el estado» gives in 2020, read back as a reader would."""

import re
from itertools import combinations, pairwise
from math import prod

import pytest

from pasoapaso import generate, solve
from pasoapaso.scenes.staging import stage
from support.cases import BY_DAY

SHORTER = {(15, 2): {"turns": 20_000}, (23, 2): {"cups": 5000, "moves": 20_000}}


def body(state):
    """The lines under the heading that explains our notation."""
    heading, *lines = state.split("\n")
    assert heading.endswith(":")
    return lines


def ints(text):
    return [int(n) for n in re.findall(r"-?\d+", text)]


def column(state, at=-1):
    return [ints(line)[at] for line in body(state)]


def entries(state):
    return dict(line.replace(": ", ":").split(":") for line in body(state))


def count(state, _):
    return len(set(body(state)))


def expenses(state, _):
    fixed, (low, *_, high) = ints(state.split(":")[0]), column(state)
    assert sum([*fixed, low, high]) == 2020
    return prod([*fixed, low, high])


def crashes(state, text):
    assert state.translate(str.maketrans("OX", ".#")) == text.strip()
    return state.count("X")


def intruder(state, _):
    (target,), window = ints(state.split(":")[0]), column(state)
    assert len(window) == 25
    assert target not in map(sum, combinations(window, 2))
    return target


def weakness(state, text):
    run = column(state)
    assert sum(run) == solve(2020, 9, 1, text)
    return min(run) + max(run)


def boot(state, _):
    program, at, total, seen = state.split("\n"), 0, 0, set()
    while at != len(program):
        assert at not in seen
        seen.add(at)
        operation, argument = program[at].split()
        total += int(argument) * (operation == "acc")
        at += int(argument) if operation == "jmp" else 1
    return total


def jolts(state, _):
    gaps = [b - a for a, b in pairwise(column(state))]
    return gaps.count(1) * gaps.count(3)


def departures(state, text):
    time = ints(state)[0]
    assert column(state) == [0] * len(ints(text.split()[1]))
    return time


def ticket(state, text):
    ours = ints(text.split("\n\n")[1])
    places = entries(state).items()
    return prod(ours[int(at) - 1] for f, at in places if "departure" in f)


def corners(state, _):
    numbers, *bands = state.split("\n\n")
    for row in "\n".join(bands).split("\n"):
        assert all(a[-1] == b[0] for a, b in pairwise(row.split()))
    rows = [ints(line) for line in body(numbers)]
    assert len(bands) == len(rows)
    return prod(rows[y][x] for y in (0, -1) for x in (0, -1))


def harmless(state, text):
    risky = " ".join(entries(state).values()).split()
    listed = re.sub(r"\(.*", "", text).split()
    return sum(name not in risky for name in listed)


def score(state, _):
    deck = ints(re.sub(r"Player \d", "", state))
    assert sorted(deck) == list(range(1, 51))
    return sum(place * card for place, card in enumerate(deck[::-1], 1))


def behind_one(state):
    cups = ints(state)
    assert sorted(cups) == list(range(1, len(cups) + 1))
    return cups[cups.index(1) + 1 :] + cups[: cups.index(1)]


def handshake(state, text):
    babies, giants = map(column, state.split("\n\n"))
    secret = (len(giants) - 1) * len(babies) + babies.index(giants[-1])
    return pow(ints(text)[1], secret, 20201227)


def both(read):
    return read, read


# For each part, its answer worked out from the last state and the input.
ANSWERS = {
    1: both(expenses),
    2: both(lambda s, _: len(body(s))),
    3: (crashes, None),
    4: both(count),
    5: (
        lambda s, _: max(column(s)),
        lambda s, _: sum(a + 1 for a, b in pairwise(column(s)) if b > a + 1),
    ),
    6: both(lambda s, _: len("".join(entries(s).values()))),
    7: (count, lambda s, _: entries(s)["shiny gold"]),
    8: (lambda s, _: column(s)[-1], boot),
    9: (intruder, weakness),
    10: (jolts, lambda s, _: column(s)[-1]),
    11: both(lambda s, _: s.count("#")),
    12: both(lambda s, _: sum(map(abs, ints(s)[:2]))),
    13: (
        lambda s, _: prod(min(zip(column(s), column(s, 0), strict=True))),
        departures,
    ),
    14: both(lambda s, _: sum(ints(s)[1::2])),
    15: both(lambda s, _: column(s)[-1]),
    16: (lambda s, _: sum(ints(" ".join(entries(s).values()))), ticket),
    17: both(lambda s, _: s.count("#")),
    18: both(lambda s, _: sum(column(s))),
    19: both(lambda s, _: len(body(s))),
    20: (corners, lambda s, _: s.count("#")),
    21: (harmless, lambda s, _: ",".join(entries(s).values())),
    22: both(score),
    23: (
        lambda s, _: "".join(map(str, behind_one(s))),
        lambda s, _: prod(behind_one(s)[:2]),
    ),
    24: both(count),
    25: (handshake, None),
}

# Halfway through, a column of the table, worked out from the state.
FIGURES = {
    (1, 2): ("Mayor", lambda s: column(s)[-1]),
    (2, 1): ("Válidas", lambda s: len(body(s))),
    (3, 2): ("Choques", lambda s: s.count("X")),
    (4, 2): ("Admitidos", lambda s: len(body(s))),
    (5, 2): ("Sentados", lambda s: len(body(s))),
    (6, 2): ("Letras", lambda s: len(list(entries(s).values())[-1])),
    (7, 1): ("Total", lambda s: len(body(s))),
    (8, 1): ("Acumulador", lambda s: column(s)[-1]),
    (9, 2): ("Suma", lambda s: sum(column(s))),
    (10, 2): ("Formas", lambda s: column(s)[-1]),
    (11, 1): ("Ocupados", lambda s: s.count("#")),
    (12, 2): ("Baliza y", lambda s: ints(s)[-1]),
    (13, 2): ("Minuto", lambda s: ints(s)[0]),
    (15, 2): ("Turno", lambda s: len(body(s))),
    (16, 1): ("Suma", lambda s: sum(ints(" ".join(entries(s).values())))),
    (17, 2): ("Vivos", lambda s: s.count("#")),
    (18, 2): ("Suma", lambda s: sum(column(s))),
    (19, 2): ("Válidos", lambda s: len(body(s))),
    (20, 2): ("Piezas", lambda s: len(ints(s))),
    (21, 1): (
        "Sospechas",
        lambda s: len(" ".join(entries(s).values()).split()),
    ),
    (22, 2): ("Cartas de J1", lambda s: len(ints(s.split("\n")[0])) - 1),
    (23, 2): ("Actual", lambda s: int(re.search(r"\((\d+)", s)[1])),
    (24, 2): ("Negras", lambda s: len(body(s))),
    (25, 1): ("Valor", lambda s: ints(s)[-1]),
}


@pytest.mark.parametrize("day", ANSWERS, ids="2020/{:02}".format)
def test_the_state_accounts_for_the_answer_and_the_figures(day):
    puzzle, text = BY_DAY[2020, day], generate(2020, day)
    for part in puzzle.parts:
        frames = stage(
            puzzle, f"part{part}", text, SHORTER.get((day, part), {})
        )
        if read := ANSWERS[day][part - 1]:
            assert str(read(frames[-1].state(), text)) == str(frames[-1].answer)
        if (day, part) in FIGURES:
            name, read = FIGURES[day, part]
            listed = [frame for frame in frames if name in (frame.stats or {})]
            middle = listed[len(listed) // 2]
            assert read(middle.state()) == middle.stats[name]


@pytest.mark.parametrize(
    ("day", "text", "answer"),
    [
        (14, f"mask = {'X' * 36}\nmem[1] = 1", None),
        (15, "0,5,2", 1),
        (23, "519372846", 1),
    ],
)
def test_a_state_out_of_reach_is_not_offered(day, text, answer):
    assert stage(BY_DAY[2020, day], "part2", text, {}, answer)[-1].state is None
