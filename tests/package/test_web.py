"""The JSON that the browser's worker exchanges with the package."""

import json

from pasoapaso import caveats, generate, web

ROOM = "LLL\nLLL\nLLL"
SCENE = {"scene": "part1", "text": ROOM}


def ask(action, notify=lambda _: None, **query):
    base = {"action": action, "year": 2020, "day": 11, "params": {}}
    reply, cells = web.handle(json.dumps(base | query), notify)
    return json.loads(reply), cells


def test_an_answer_travels_as_text():
    reply, _ = ask("solve", part=1, text=ROOM, params={"tolerance": 9})
    assert reply["value"]["answer"] == "9"


def test_bad_input_carries_its_place():
    error = ask("solve", part=1, text="\nLL\nL?")[0]["error"]
    assert (error["kind"], error["line"], error["column"]) == ("input", 3, 2)


def test_no_solution_is_told_apart():
    reply, _ = ask("solve", part=1, text=ROOM, params={"tolerance": 1})
    assert reply["error"]["kind"] == "unsolvable"


def test_generated_inputs_are_the_packages():
    reply, _ = ask("generate", seed=7, size=5)
    assert reply["value"] == generate(2020, 11, 7, 5)


def test_a_scene_sends_its_cells_apart_and_answers_for_them():
    reply, cells = ask("scene", **SCENE)
    assert len(cells) == 9 * len(reply["value"]["frames"])
    assert ask("state", frame=1, **SCENE)[0]["value"] == "###\n###\n###"
    why, _ = ask("explain", frame=1, panel=0, x=1, y=1, **SCENE)
    assert "se vaciará" in why["value"]["text"]
    outside, _ = ask("explain", frame=1, panel=0, x=3, y=1, **SCENE)
    assert outside["value"] is None


def test_progress_is_notified(monkeypatch):
    monkeypatch.setattr(web, "SECONDS_BETWEEN_REPORTS", 0)
    notes = []
    ask("solve", notes.append, part=1, text=ROOM)
    assert notes
    assert all(0 <= json.loads(note)["progress"] <= 1 for note in notes)


def test_a_solvers_caveat_travels_with_its_answer(monkeypatch):
    def doubtful(*_):
        caveats.warn("También vale 8.")
        caveats.warn("También vale 8.")
        return 9

    monkeypatch.setattr(web.runner, "solve", doubtful)
    reply, _ = ask("solve", part=1, text=ROOM)
    assert reply["value"]["warnings"] == ["También vale 8."]


def test_a_review_is_never_an_error():
    assert ask("review", text="")[0]["value"] == {
        "isReadable": False,
        "warnings": [],
        "remark": None,
        "officialParams": {},
        "otherDay": None,
    }


def test_a_review_names_the_damage_and_the_other_day():
    room = generate(2020, 11)
    doubled = ask("review", text=room * 2)[0]["value"]
    assert doubled["isReadable"] and "dos veces" in doubled["warnings"][0]
    elsewhere = ask("review", day=12, text=room)[0]["value"]
    assert elsewhere["otherDay"]["slug"] == "2020/11"
