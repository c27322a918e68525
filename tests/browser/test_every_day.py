"""Every article, on a phone: its figures, its example and its scenes."""

import pytest
from playwright.sync_api import expect

from support.cases import PUZZLES, first_example

YEARS = sorted({puzzle.year for puzzle in PUZZLES})
TO_THE_END = """players => players.map(player => {
  const slider = player.querySelector("[type=range]");
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
  return player.querySelector(".caption").textContent;
})"""


def visit(reader, puzzle):
    # Through the site's own links, so that Python boots only once.
    reader.page.get_by_role("navigation", name="Secciones").get_by_role(
        "link", name=str(puzzle.year)
    ).click()
    reader.page.locator(f'.tiles a[href$="{puzzle.slug}/"]').click()
    expect(reader.page.locator("h1")).to_have_text(puzzle.title)
    example = first_example(puzzle)
    for part, answer in zip(
        puzzle.parts, [example.part1, example.part2], strict=False
    ):
        if part in puzzle.long_parts and not example.params:
            continue  # test_pyodide.py runs it, among the slow tests.
        assert reader.solve(part) == answer, puzzle.slug
        assert reader.alert.text_content() == "", puzzle.slug
        assert all(reader.viewer.locator(".player").evaluate_all(TO_THE_END))
        expect(reader.viewer).to_be_visible()
    assert list(reader.load_every_figure())
    assert all(reader.page.locator("figure .player").evaluate_all(TO_THE_END))
    assert reader.page.evaluate("document.body.scrollWidth") == 360, puzzle.slug


@pytest.mark.parametrize("year", YEARS)
def test_every_day_solves_its_example_and_draws_to_the_end(new_reader, year):
    reader = new_reader(viewport={"width": 360, "height": 740}).open("")
    for puzzle in PUZZLES:
        if puzzle.year == year:
            visit(reader, puzzle)
