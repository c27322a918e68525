import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, progress, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day23 import naive, scenes, solution

PUZZLE = find(2020, 23)
TEXT = "647193528"
ORDER = solution.parse(TEXT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("64719352", "falta la taza 8"),
        ("647193526", "6 está repetida"),
        ("647103528", "«0»"),
        ("2143", "al menos 5"),
        ("64719\n3528", "una sola línea"),
    ],
)
def test_a_broken_circle_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 23, 1, text)


@given(
    order=st.integers(5, 9).flatmap(lambda n: st.permutations(range(1, n + 1))),
    added=st.integers(0, 12),
    moves=st.integers(0, 60),
)
def test_the_whole_ring_matches_the_list(order, added, moves):
    cups = len(order) + added
    after = solution.play(order, cups, moves)
    assert list(solution.behind(after, 1)) == naive.play(order, cups, moves)


def test_batches_report_progress_and_lose_no_move(monkeypatch):
    monkeypatch.setattr(solution, "BATCH", 30)
    reports = []
    with progress.listening(reports.append):
        answer = solution.part1(ORDER)
    assert answer == naive.part1(ORDER)
    assert reports == [0, 0.3, 0.6, 0.9]


def test_the_list_is_refused_at_full_length():
    with pytest.raises(TooLarge):
        naive.part2(ORDER)


def test_the_scene_names_the_destination_past_the_lifted_cups():
    first = stage(PUZZLE, "part1", "654321789", {"moves": 1})[0]
    assert first.stats == {"Movimiento": 1, "Actual": 6, "Destino": 2}


def test_the_scene_skips_moves_without_losing_count():
    params = {"cups": 50, "moves": 1234}
    first, second = naive.play(ORDER, **params)[:2]
    ending = stage(PUZZLE, "part2", TEXT, params)[-1]
    assert f"{first} × {second} = {first * second}" in ending.caption


@pytest.mark.parametrize("part", [1, 2])
def test_a_known_answer_is_not_played_again(part, monkeypatch):
    params = PUZZLE.params_for(part, {"cups": 20, "moves": 200})
    answer = solve(2020, 23, part, TEXT, **params)
    monkeypatch.setattr(scenes, "PREVIEW", 100)
    monkeypatch.delattr(solution, "play")
    frames = stage(PUZZLE, f"part{part}", TEXT, params, answer)
    assert frames[-1].answer == answer
