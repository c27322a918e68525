"""2024/24: every repair is held against really adding with it."""

from itertools import combinations, product
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day24 import program, solution
from pasoapaso.y2024.day24.generate import as_text, healthy, plant

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 24)], ids=["2024/24"]
)


def adds(circuit, sums=None):
    """Whether it gets those sums right, or else every one that fits."""
    bits = len(circuit.given) // 2
    for x, y in sums or product(range(2**bits), repeat=2):
        numbers = {"x": x, "y": y}
        given = {w: numbers[w[0]] >> int(w[1:]) & 1 for w in circuit.given}
        values = solution.simulate(circuit._replace(given=given))
        is_whole = values.keys() >= set(circuit.outputs)
        if not is_whole or solution.spelled(values, "z") != x + y:
            return False
    return True


def crossed(circuit, wires):
    """The first wire swapped with the last, and so on inwards."""
    return circuit.swapped(dict(zip(wires, wires[::-1], strict=True)))


def test_planted_swaps_are_found_and_the_result_adds(puzzle):
    for seed in range(4):
        rng = Random(seed)
        circuit, swaps = plant(rng, 45)
        assert solution.mend(circuit).swaps == swaps
        sums = [(rng.getrandbits(45), rng.getrandbits(45)) for _ in range(20)]
        assert adds(circuit.swapped(swaps), sums) and not adds(circuit, sums)


def test_any_one_swap_is_found_exactly_when_it_breaks_the_sum(puzzle):
    circuit, _ = healthy(Random(0), 3)
    for pair in combinations(sorted(circuit.gates), 2):
        broken = crossed(circuit, pair)
        if adds(broken):
            with pytest.raises(NoSolution, match="ya funciona"):
                solution.part2(broken)
        else:
            assert solution.part2(broken) == ",".join(pair)


def test_four_swaps_anywhere_are_mended_or_refused(puzzle):
    rng, mended = Random(0), 0
    for _ in range(60):
        circuit, _ = healthy(rng, 3)
        broken = crossed(circuit, rng.sample(list(circuit.gates), 8))
        try:
            swaps = solution.mend(broken).swaps
        except InputError:
            continue
        assert adds(broken.swapped(swaps))
        mended += 1
    assert mended > 50


@pytest.mark.parametrize(
    "roles", ["z03 z09", "c04 c10", "g02 p08", "g05 p05 z02 z09"]
)
def test_distant_swaps_that_the_programs_table_misses(puzzle, roles):
    circuit, names = healthy(Random(1), 12)
    wires = [names[role] for role in roles.split()]
    broken = crossed(circuit, wires)
    with caveats.collecting() as doubts:
        assert solution.part2(broken) == ",".join(sorted(wires))
    assert "los del puzle necesitan 4" in doubts[0]
    assert len(wires) > 2 or program.part2(broken) == ""


def test_a_fifth_swap_is_refused_with_its_first_bit(puzzle):
    circuit, _ = healthy(Random(2), 12)
    broken = crossed(circuit, [f"z{bit:02}" for bit in range(2, 12)])
    with pytest.raises(InputError, match="en el bit 2:"):
        solution.part2(broken)


def test_a_circuit_of_and_gates_is_mended_as_such(puzzle):
    given = "".join(f"{letter}0{bit}: 1\n" for letter in "xy" for bit in "012")
    gates = "x00 AND y00 -> z02\ny01 AND x01 -> z01\nx02 AND y02 -> z00"
    text = f"{given}\n{gates}"
    with caveats.collecting() as doubts:
        assert solve(2024, 24, 2, text) == "z00,z02"
    assert "x AND y" in doubts[0]
    assert stage(puzzle, "part2", text, {})[-1].answer == "z00,z02"


@pytest.mark.parametrize(
    ("gates", "cause"),
    [
        ("x00 OR sol -> z00", "nada da valor al cable sol"),
        ("x00 OR y00 -> z00\nx00 AND y00 -> z00", "otra puerta"),
        ("x00 OR y00 -> x01", "es de entrada"),
        ("x00 OR y00 -> z01", "escribe en z00"),
        ("x00 OR y00 -> z00", "1 XOR, 1 AND y 0 OR"),
    ],
)
def test_refusals_say_why(puzzle, gates, cause):
    with pytest.raises(InputError, match=cause):
        solve(2024, 24, 2, f"x00: 1\ny00: 0\n\n{gates}")


def test_the_copied_states_are_every_wire_and_the_mended_circuit(puzzle):
    circuit, swaps = plant(Random(3), 8)
    text = as_text(circuit)
    _, *lines = stage(puzzle, "part1", text, {})[-1].state().split("\n")
    values = {line[:3]: int(line[-1]) for line in lines}
    assert values.items() >= circuit.given.items()
    for wire, (a, op, b) in circuit.gates.items():
        assert values[wire] == program.OPERATIONS[op](values[a], values[b])
    frames = stage(puzzle, "part2", text, {})
    assert frames[0].state() == text
    assert frames[-1].state() == as_text(circuit.swapped(swaps))
