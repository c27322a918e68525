import json

import pytest

from pasoapaso import InputError, progress, solve, web
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day15 import naive, program, scenes, solution

PUZZLE = find(2020, 15)
START = [4, 0, 7, 2]
TEXT = "4,0,7,2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4,0,", "no hay nada"),
        ("4,-1", "mínimo"),
        ("4,0\n7,2", "una sola línea"),
        ("123456789", "máximo"),
    ],
)
def test_a_broken_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 15, 1, text)


def test_every_turn_is_right_across_batches(monkeypatch):
    monkeypatch.setattr(solution, "BATCH", 3)
    spoken = [solution.play(START, turn) for turn in range(1, 13)]
    assert spoken == [4, 0, 7, 2, 0, 3, 0, 2, 4, 8, 0, 4]


def test_a_long_game_reports_its_progress():
    reports = []
    with progress.listening(reports.append):
        answer = solution.part2(START, turns=250_000)
    assert answer == program.part2(START, turns=250_000)
    assert len(reports) == 3 and reports == sorted(reports)


def test_rereading_is_refused_at_full_length():
    with pytest.raises(TooLarge):
        naive.part2(START)


@pytest.mark.parametrize("turns", [1, 4, 5, 43, 44, 45, 54, 55, 5000, 5001])
def test_the_scene_ends_once_on_the_answer(turns):
    frames = stage(PUZZLE, "part2", TEXT, {"turns": turns})
    steps = [frame.step for frame in frames]
    assert steps == sorted(set(steps)) and steps[-1] == turns
    assert frames[-1].answer == program.play(START, turns)


def test_the_page_waits_once_and_never_reuses_another_answer(monkeypatch):
    replayed = []

    def play(start, turns):
        replayed.append((start, turns))
        return solution.play(start, turns)

    def ask(action, text, turns, **query):
        query |= {"year": 2020, "day": 15, "params": {"turns": turns}}
        request = json.dumps(query | {"action": action, "text": text})
        return json.loads(web.handle(request, lambda _: None)[0])["value"]

    monkeypatch.setattr(scenes, "play", play)
    answer = ask("solve", TEXT, 6000, part=2)["answer"]
    ask("solve", TEXT, 10, part=1)
    assert ask("scene", TEXT, 6000, scene="part2")["stats"][-1][-1] == answer
    assert ask("sheet", TEXT, 6000, scene="part2")["csv"].endswith(
        f"{answer}\n"
    )
    assert not replayed
    ask("scene", TEXT, 6001, scene="part2")
    ask("scene", "1,2", 6000, scene="part2")
    assert replayed == [(START, 6001), ([1, 2], 6000)]


def test_a_very_long_start_is_sampled_too():
    frames = stage(PUZZLE, "part2", "1," * 20_000 + "1", {"turns": 30_000})
    _, cloud, _ = frames[-1].panels[0].marks
    assert frames[-1].answer == 1 and len(cloud.points) < 1000
