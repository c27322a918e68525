"""What 2021's scenes copy and download, on inputs of real size.

Each reader below takes the copied text as a person would, and works out one of
the frame's figures from it with none of the day's code.
"""

import csv
import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from math import prod

import pytest

from pasoapaso import generate, solve
from pasoapaso.scenes.sheet import sheet
from pasoapaso.scenes.staging import play, stage
from support.cases import BY_DAY

PARTS = [
    (day, part) for day in range(1, 26) for part in BY_DAY[2021, day].parts
]
# All that a program holds on these is a few numbers, which the table gives.
STATELESS = {(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (8, 1), (21, 1)}


@cache
def text(day):
    return generate(2021, day)


def numbers(line):
    return [int(n) for n in re.findall(r"-?\d+", line)]


def body(state, block=0):
    """The lines under a block's heading."""
    heading, *lines = state.split("\n\n")[block].split("\n")
    assert heading.endswith(":")
    return lines


def column(state, at, block=0):
    return [numbers(line)[at] for line in body(state, block)]


def survivors(state, stats):
    words = state.split()
    assert words == [word for word in text(3).split() if word in words]
    return len(words) == stats["Quedan"]


def bingo(state, stats):
    (balls, *given), cards = text(4).split("\n\n"), state.split("\n\n")[1:]
    assert list(map(numbers, cards)) == list(map(numbers, given))
    marked = set(map(int, re.findall(r"(\d+)\*", state)))
    return marked == set(numbers(balls)[: stats["Turno"]])


def vents(state, stats):
    assert re.fullmatch(r"([.1-9]{900,}\n?){900,}", state)
    return sum(map(state.count, "23456789")) == stats["Cruces"]


def fish(state, stats):
    counts = column(state, 1, -1)
    if stats["Día"] <= 80:
        school = state.split("\n")[0]
        assert [school.count(str(timer)) for timer in range(9)] == counts
    return sum(counts) == stats["Peces"]


def crabs(state, stats):
    assert column(state, 0) == numbers(text(7))
    return sum(column(state, 1)) == stats["Coste"]


def display(state, stats):
    given = text(8).splitlines()[stats["Visor"] - 1].replace("|", "").split()
    patterns = re.findall(r"^([a-g]+): \d", state, re.M)
    assert list(map(sorted, given)) == list(map(list, patterns))
    return int("".join(map(str, column(state, 0, 1)))) == stats["Marca"]


def low_points(state, stats):
    rows, lows = text(9).split(), list(map(numbers, body(state)))
    assert all(rows[y][x] == str(height) for x, y, height in lows)
    return sum(height + 1 for *_, height in lows) == stats["Suma"]


def basins(state, stats):
    sizes = [line.count(",") for line in body(state)]
    assert sizes == column(state, 0) and max(sizes) == stats["Paso"]
    if not stats["Llenándose"]:
        assert prod(sorted(sizes)[-3:]) == solve(2021, 9, 2, text(9))
    return len(sizes) == stats["Llenas"] + stats["Llenándose"]


def brackets(state, stats):
    points, total = {")": 3, "]": 57, "}": 1197, ">": 25137}, 0
    for row, line in zip(body(state), text(10).split(), strict=False):
        read, verdict, *_, owed = row.split()
        assert line.startswith(read)
        total += points[read[-1]] if verdict == "corrupta," else 0
    assert len(body(state)) == stats["Línea"]
    if "Total" in stats:
        return total == stats["Total"]
    digits = owed.translate(str.maketrans(")]}>", "1234"))
    return stats["Puntos"] == (int(digits, 5) if verdict == "debe" else 0)


def octopuses(state, stats):
    assert re.fullmatch(r"(\d{10}\n?){10}", state)
    return state.count("0") == stats["Destellos"]


def routes(state, stats):
    found = [line.split(",") for line in body(state)]
    passages = {frozenset(line.split("-")) for line in text(12).split()}
    for route in found[::50]:
        assert (route[0], route[-1]) == ("start", "end")
        assert set(map(frozenset, pairwise(route))) <= passages
    return len(set(body(state))) == stats["Rutas"]


def dots(state, stats):
    return state.count(",") + state.count("#") == stats["Puntos"]


def polymer(state, stats):
    letters = {line[0]: int(line[2:]) for line in body(state, -1)}
    if stats["Paso"] <= 10:
        assert Counter(state.split()[0]) == letters
    assert sum(column(state, 0, -2)) + 1 == stats["Longitud"]
    return max(letters.values()) - min(letters.values()) == stats["Diferencia"]


def risks(state, stats):
    rows = [line.split() for line in body(state)]
    assert {len(row) for row in rows} == {len(rows)} <= {100, 500}
    assert rows[-1][-1] in {".", str(stats["Total"])}
    totals = [int(cell) for row in rows for cell in row if cell != "."]
    return (len(totals), max(totals)) == (stats["Cerradas"], stats["Total"])


def packets(state, stats):
    versions = column(state, 0)
    return (len(versions), sum(versions)) == (
        stats["Paquetes"],
        stats["Versiones"],
    )


def values(state, stats):
    root = body(state)[0].split()[-1]
    assert root == (
        "?" if state.count("?") else str(solve(2021, 16, 2, text(16)))
    )
    return f"{stats['Operación'].lower()}: {stats['Valor']}\n" in state


def flight(state, stats):
    assert numbers(body(state)[1]) == [1, stats["vx"], stats["vy"]]
    return max(column(state, 2)) == stats["Altura"]


def velocities(state, stats):
    left, right, bottom, top = numbers(text(17))
    for vx, vy in map(numbers, body(state)):
        x = y = 0
        while not (left <= x <= right and bottom <= y <= top):
            assert y >= bottom
            x, y, vx, vy = x + vx, y + vy, max(vx - 1, 0), vy - 1
    return len(set(body(state))) == stats["Tiros"]


def snailfish(state, stats):
    def fold(pair):
        return str(3 * int(pair[1]) + 2 * int(pair[2]))

    for _ in range(4):
        state = re.sub(r"\[(\d+),(\d+)\]", fold, state)
    return int(state) == stats["Magnitud"]


def sums(state, stats):
    rows = list(map(numbers, body(state)))
    assert list(map(len, rows)) == [99] * stats["Filas hechas"]
    return max(map(max, rows)) == stats["Mayor magnitud"]


def beacons(state, stats):
    found = len(body(state)), len(set(body(state, 1)))
    return found == (stats["Escáneres"], stats["Balizas"])


def scanners(state, _):
    pairs = combinations([numbers(line)[1:] for line in body(state)], 2)
    gaps = (
        sum(abs(p - q) for p, q in zip(*pair, strict=True)) for pair in pairs
    )
    return max(gaps) == solve(2021, 19, 2, text(19))


def image(state, stats):
    pixels, around = state.split("\n\n")
    side = 100 + 2 * stats["Paso"]
    assert list(map(len, pixels.split())) == [side] * side
    assert stats["Fondo"] in around
    odd = "." if stats["Fondo"] == "encendido" else "#"
    return pixels.count(odd) == stats["Distintos"]


def histories(state, stats):
    wins = [numbers(block)[1] for block in state.split("\n\n")]
    # Each turn splits a universe in 27, and a win takes it out of the game.
    alive = prod(sum(column(state, 2, player)) for player in (0, 1))
    assert alive == 27 ** stats["Turno"] or any(wins)
    return wins == [stats["Gana J1"], stats["Gana J2"]]


def cuboids(state, stats):
    boxes = list(map(numbers, body(state)))
    sizes = (
        prod(box[at + 1] - box[at] + 1 for at in (0, 2, 4)) for box in boxes
    )
    return sum(sizes) == stats["Encendidos"]


def burrow(state, stats):
    depth = state.count("\n") - 2
    assert [state.count(kind) for kind in "ABCD"] == [depth] * 4
    return (state.count("A#B#C#D") == depth) == (stats["Cota"] == 0)


def monad(state, stats):
    if "Altura" in stats:
        assert state.count("?") == 14 - 2 * len(body(state, 1))
        return len(body(state)) == stats["Altura"]
    digits = "".join(map(str, column(state, 0, 2)))
    return int(digits) in {solve(2021, 24, part, text(24)) for part in (1, 2)}


def cucumbers(state, stats):
    assert Counter(state) == Counter(text(25).strip())
    left = solve(2021, 25, 1, text(25)) - stats["Pasos dados"]
    return solve(2021, 25, 1, state) == left


READERS = {
    3: survivors,
    4: bingo,
    5: vents,
    6: fish,
    7: crabs,
    8: display,
    9: (low_points, basins),
    10: brackets,
    11: octopuses,
    12: routes,
    13: dots,
    14: polymer,
    15: risks,
    16: (packets, values),
    17: (flight, velocities),
    18: (snailfish, sums),
    19: (beacons, scanners),
    20: image,
    21: histories,
    22: cuboids,
    23: burrow,
    24: monad,
    25: cucumbers,
}


@pytest.mark.parametrize(("day", "part"), PARTS)
def test_the_copied_state_bears_out_the_figures(day, part):
    frames = stage(BY_DAY[2021, day], f"part{part}", text(day), {})
    offered = {frame.state is not None for frame in frames}
    assert offered == {(day, part) not in STATELESS}
    if (day, part) in STATELESS:
        return
    reader = READERS[day]
    agrees = reader[part - 1] if isinstance(reader, tuple) else reader
    counted = [frame for frame in frames if frame.stats]
    for frame in counted[len(counted) // 2], counted[-1]:
        assert agrees(frame.state(), frame.stats)


# The scenes that choose their frames in their own way: a column that counts.
@pytest.mark.parametrize(
    ("day", "part", "counter"),
    [
        (1, 2, "Línea"),
        (2, 2, "Orden"),
        (7, 1, "Destino"),
        (8, 2, "Visor"),
        (10, 2, "Línea"),
        (11, 2, "Paso"),
        (12, 2, "Llamadas"),
        (15, 1, None),
        (17, 2, None),
        (18, 2, "Filas hechas"),
        (20, 2, "Paso"),
        (21, 1, "Turno"),
        (22, 2, "Paso"),
    ],
)
def test_the_download_skips_no_step(day, part, counter):
    scene = BY_DAY[2021, day], f"part{part}", text(day), {}
    found = sheet(play(*scene))
    assert found.held == found.total
    rows = {int(r["Momento"]): r for r in csv.DictReader(found.csv.split("\n"))}
    for frame in stage(*scene):
        if frame.stats and frame.step is not None:
            shown = {name: str(value) for name, value in frame.stats.items()}
            assert shown.items() <= rows[frame.step].items()
    if counter:
        counts = {
            int(r[counter]) for r in rows.values() if r[counter].isdigit()
        }
        assert counts == set(range(min(counts), max(counts) + 1))


def test_a_cell_of_ten_vents_does_not_bend_the_diagram():
    last = stage(BY_DAY[2021, 5], "part1", "0,1 -> 1,1\n" * 10, {})[-1]
    assert body(last.state()) == ["0,1 10", "1,1 10"]
