"""Every article, on a phone: a first paste, its scenes, states and figures."""

import pytest
from playwright.sync_api import expect

from pasoapaso import solve
from pasoapaso.scenes.staging import stage
from support.cases import PUZZLES, full_size

# A drawing for an answer, and an input whose spaces are positions.
ESSENTIAL = {"2021/13", "2025/06"}
DAYS = [
    pytest.param(
        puzzle,
        id=puzzle.slug,
        marks=[pytest.mark.essential] * (puzzle.slug in ESSENTIAL),
    )
    for puzzle in PUZZLES
]
TO_THE_END = """players => players.map(player => {
  const slider = player.querySelector("[type=range]");
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
  return player.querySelector(".caption").textContent;
})"""


@pytest.mark.parametrize("puzzle", DAYS)
def test_a_click_and_a_paste_get_the_right_answer(new_reader, puzzle):
    reader = new_reader(viewport={"width": 360, "height": 740})
    text = full_size(puzzle)
    reader.open(f"{puzzle.slug}/").paste(text)
    for part in puzzle.parts:
        if part in puzzle.long_parts:
            continue  # test_pyodide.py runs it, among the slow tests.
        answer = solve(puzzle.year, puzzle.day, part, text)
        assert reader.solve(part) == str(answer)
        assert reader.alert.text_content() == ""
        expect(reader.viewer).to_be_visible()
        assert all(reader.viewer.locator(".player").evaluate_all(TO_THE_END))
        last = stage(puzzle, f"part{part}", text, {}, answer)[-1]
        copy = reader.button("Copiar el estado")
        expect(copy).to_be_visible(visible=bool(last.state))
        if last.state:
            assert reader.copied(copy) == last.state()
    assert list(reader.load_every_figure())
    assert all(reader.page.locator("figure .player").evaluate_all(TO_THE_END))
    assert reader.page.evaluate("document.body.scrollWidth") == 360
