"""2025/11: one sweep against walking every path, wherever the stops are."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.y2025.day11 import naive, program, scenes, solution


def test_stops_may_come_in_any_order_or_lead_nowhere():
    rng, answers = Random(0), set()
    for _ in range(400):
        order = ["a", "b", "c", "d", "fft", "dac", "out"]
        rng.shuffle(order)
        order.insert(rng.randrange(2), "svr")
        graph = {
            device: [d for d in order[at + 1 :] if rng.random() < 0.6]
            for at, device in enumerate(order)
            if device != "out"
        }
        answers.add(answer := solution.part2(graph))
        assert answer == naive.part2(graph)
        assert [*scenes.part2(graph)][-1].answer == answer
    assert 0 in answers and len(answers) > 5


def test_a_deep_ladder_doubles_at_every_rung():
    graph = {"you": ["l0", "r0"], "l2000": ["out"], "r2000": ["out"]}
    for n in range(2000):
        graph[f"l{n}"] = graph[f"r{n}"] = [f"l{n + 1}", f"r{n + 1}"]
    assert solution.part1(graph) == 2**2001


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("you: a\na: b out\nb: a", "ciclo"),
        ("you: you out", "ciclo"),
        ("you: out\nyou: a", "ya tenía"),
        ("you: out out", "repetida"),
        ("you: out\nout: a", "es el final"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(InputError, match=reason):
        solve(2025, 11, 1, text)


def test_a_cycle_out_of_reach_does_no_harm():
    assert solve(2025, 11, 1, "a: b you\nb: a\nyou: out") == 1


def test_the_other_parts_example_is_named():
    with pytest.raises(NoSolution, match="«svr»"):
        solve(2025, 11, 2, "you: out")


def test_one_lost_line_is_noticed():
    first, _, rest = generate(2025, 11).partition("\n")
    with caveats.collecting() as heard:
        solve(2025, 11, 2, rest)
    assert f"«{first[:3]}»" in heard[0]


def test_the_copied_state_counts_the_paths_to_every_device():
    graph = solution.parse(generate(2025, 11, size=100).rstrip())
    *_, last = scenes.part1(graph)
    counts = dict(line.split(": ") for line in last.state().split("\n")[1:])
    expected = {d: program.paths(graph, "you", d) for d in [*graph, "out"]}
    assert counts == {d: str(paths) for d, paths in expected.items() if paths}
