"""Planted maps, repeated distances and broken reports of 2021/19."""

from itertools import combinations, product
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day19 import naive, solution
from pasoapaso.y2021.day19.camera import partway
from pasoapaso.y2021.day19.generate import plant
from pasoapaso.y2021.day19.geometry import ROTATIONS, Pose, minus, turn

PUZZLE = find(2021, 19)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def outcome(part, scanners, overlap):
    try:
        return part(scanners, overlap=overlap)
    except NoSolution:
        return None


@pytest.mark.parametrize("seed, size", [(1, 2), (2, 32), (3, 90)])
def test_the_planted_map_is_recovered(seed, size):
    planted = plant(Random(seed), size)
    beacons = {beacon for _, seen in planted for beacon in seen}
    widest = max(
        sum(map(abs, minus(a, b)))
        for (a, _), (b, _) in combinations(planted, 2)
    )
    text = generate(2021, 19, seed, size)
    assert solve(2021, 19, 1, text) == len(beacons)
    assert solve(2021, 19, 2, text) == widest


def test_a_generated_scanner_sees_exactly_what_is_in_range():
    planted = plant(Random(4), 20)
    beacons = {beacon for _, seen in planted for beacon in seen}
    for position, seen in planted:
        near = {b for b in beacons if max(map(abs, minus(b, position))) <= 1000}
        assert near == set(seen)


def test_both_ways_of_listing_rotations_agree():
    turned = sorted([turn((1, 2, 3), rotation)] for rotation in ROTATIONS)
    assert turned == sorted(naive.orientations([(1, 2, 3)]))
    assert len(turned) == 24


def test_the_animation_ends_on_the_rotation():
    for rotation in ROTATIONS:
        [spot] = partway([(1, 2, 3)], rotation, 1)
        assert spot == pytest.approx(turn((1, 2, 3), rotation))


def test_crowded_lattices_agree_with_voting():
    """In a 4 × 4 × 4 lattice, most distances repeat and some fits are false."""
    rng, found = Random(1), []
    for _ in range(60):
        points = rng.sample(list(product(range(4), repeat=3)), 11)
        scanners = [
            Pose(rng.choice(ROTATIONS), (at, 7, -at)).place(points[at : at + 8])
            for at in (0, 3, 1)
        ]
        overlap = rng.randint(5, 8)
        for ours, theirs in (
            (solution.part1, naive.part1),
            (solution.part2, naive.part2),
        ):
            found.append(outcome(ours, scanners, overlap))
            assert found[-1] == outcome(theirs, scanners, overlap)
    assert 20 < found.count(None) < 100


@pytest.mark.parametrize(
    "name, distinct, cause",
    [("espejo", 6, "deja fuera"), ("simetria", 2, "dos")],
)
def test_equal_fingerprints_are_not_enough(name, distinct, cause):
    scanners = read(PUZZLE, PUZZLE.pitfalls[name].input)
    first, second = map(solution.fingerprint, scanners)
    assert first.keys() == second.keys() and len(first) == distinct
    with pytest.raises(NoSolution, match=cause):
        solution.part1(scanners, overlap=4)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ("--- scanner 1 ---\n1,2,3", 1, "scanner 0"),
        ("--- scanner 0 ---\n1,2,3\n4,5", 3, "tres coordenadas"),
        ("--- scanner 0 ---\n1,2,3\n1,2,3", 3, "ya tiene"),
        ("--- scanner 0 ---\n1,2,3\n--- scanner 1 ---", 3, "en blanco"),
        ("--- scanner 0 ---\n1,2,3\n\n--- scanner 1 ---", 4, "no tiene"),
    ],
)
def test_a_broken_report_is_located(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 19, 1, text)
    assert refusal.value.line == line


def test_a_cut_report_is_drawn_as_far_as_it_goes():
    text = generate(2021, 19, size=2) + "\n--- scanner 2 ---\n1,2,3"
    last = stage(PUZZLE, "part1", text, {})[-1]
    assert last.answer is None and "el 2 no encaja" in last.caption


def test_endless_coincidences_are_refused_before_trying_them():
    lattice = list(product(range(7), repeat=3))
    with pytest.raises(TooLarge, match="repetidas"):
        solution.part1([lattice, lattice])
