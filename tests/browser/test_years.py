"""The header, the home page and the calendars, with every year there is."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from builder import articles, galleries, widgets

LENGTHS = dict.fromkeys(range(2015, 2025), 25) | {2025: 12}


@pytest.fixture
def eleven_years(monkeypatch, tmp_path):
    """Puts 262 made-up days into an open page, with the real templates."""
    model = articles.articles()["2020/11"]
    picture = galleries.thumbnail(model)
    days = [
        model._replace(puzzle=model.puzzle._replace(year=year, day=day))
        for year, length in LENGTHS.items()
        for day in range(1, length + 1)
    ]
    for year in LENGTHS:
        Path(tmp_path, str(year)).mkdir()
        Path(tmp_path, f"{year}/index.md").write_text(
            f"---\nsetting: {'Una frase. ' * 6}\ncover: {year}/01\n---\n"
        )
    by_slug = {day.puzzle.slug: day for day in days}
    for module in articles, galleries:
        monkeypatch.setattr(module, "articles", lambda: by_slug)
    monkeypatch.setattr(galleries, "DOCS", tmp_path)
    monkeypatch.setattr(galleries, "thumbnail", lambda _: picture)
    monkeypatch.setitem(widgets._templates.filters, "url", str)
    header = widgets._templates.get_template("partials/header.html").render(
        years=articles.years(), page=SimpleNamespace(url=""), search_index=""
    )

    def show(page, gallery, *words):
        tiles = galleries.GALLERIES[gallery]("", list(words))
        for old, new in (".site-header", header), (f".{gallery}", tiles):
            page.locator(old).evaluate("(e, new_) => e.outerHTML = new_", new)

    return show


def test_eleven_years_fit_a_phone(phone, eleven_years):
    page = phone.open("").page
    eleven_years(page, "years")
    expect(page.locator(".years li")).to_have_count(11)
    expect(page.locator(".years li").first).to_contain_text("2025 12 días")
    assert page.locator(".site-header").bounding_box()["height"] < 110
    assert page.evaluate("document.body.scrollWidth") == 360
    assert page.evaluate("document.body.scrollHeight") < 6 * 740
    page.get_by_role("button", name="Años").tap()
    for year in LENGTHS:
        link = page.locator("#year-menu").get_by_role("link", name=str(year))
        expect(link).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("year", "rows"), [(2024, [5] * 5), (2025, [4] * 3)])
def test_a_calendar_has_whole_rows(reader, eleven_years, year, rows):
    page = reader.open("2020/").page
    eleven_years(page, "calendar", str(year))
    tops = page.locator(".calendar li").evaluate_all(
        "tiles => tiles.map(tile => tile.offsetTop)"
    )
    assert [tops.count(top) for top in sorted(set(tops))] == rows


def test_the_keyboard_works_the_year_menu(reader):
    page = reader.open("2020/11/").page
    button = page.get_by_role("button", name="Años")
    menu = page.locator("#year-menu")
    button.press("Enter")
    expect(menu.locator("[aria-current]")).to_have_text("2020")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()
    for key in "Space", "Tab", "Enter":
        page.keyboard.press(key)
    expect(page).to_have_url(f"{reader.address}{max(articles.years())}/")
