"""What readers type in the header, and where it leads."""

import re
import threading

import pytest
from playwright.sync_api import expect

from builder.articles import articles
from support.host import missing, send

DAYS = {
    "Seating System": "2020/11/",
    "lanternfish": "2021/06/",
    "2021 day 6": "2021/06/",
    "aoc 2020 dia 11": "2020/11/",
    "2021/14": "2021/14/",
    "2021 dia 1 parte 2": "2021/01/",
    "Advent of Code, día 25 de 2020": "2020/25/",
    "aoc2021 day06": "2021/06/",
    "2021 02": "2021/02/",
    "POLÍMERO": "2021/14/",
    "sála de espera": "2020/11/",
    "laternfish": "2021/06/",
    "peces linterna": "2021/06/",
}
IDEAS = {
    "bfs": "tecnicas/grafos/#",
    "memoizacion": "tecnicas/programacion-dinamica/#",
    "A*": "tecnicas/dijkstra/",
    "Memoización": "tecnicas/programacion-dinamica/#",
    "regex": "tecnicas/analisis/",
    "dijkstra": "tecnicas/dijkstra/",
    "shoelace": "tecnicas/poligonos/#",
    "pruning": "tecnicas/poda/#",
    "expresiones regulares": "tecnicas/analisis/",
}


class Search:
    def __init__(self, reader):
        self.page, self.address = reader.open("").page, reader.address
        self.field = self.page.get_by_role("searchbox", name="Buscar")
        self.status = self.page.locator(".results [role=status]")
        self.links = self.page.locator(".results a")
        self.index = self.page.locator("paso-search").get_attribute(
            "data-index"
        )

    def type(self, query):
        self.field.press("Escape")
        self.field.press_sequentially(query)

    def leads_with(self, pattern):
        address = re.compile(re.escape(self.address) + pattern)
        expect(self.links.first).to_have_attribute("href", address)


@pytest.fixture
def search(reader):
    return Search(reader)


@pytest.mark.essential
def test_a_day_comes_first_and_unspoilt(search):
    for query, url in DAYS.items():
        search.field.fill("zzzz")
        expect(search.status).to_contain_text("ningún resultado")
        search.type(query)
        search.leads_with(f"{url}$")
        article = articles()[url.rstrip("/")]
        puzzle = article.puzzle
        expect(search.links.first).to_have_text(
            f"{puzzle.title}{puzzle.year}, día {puzzle.day} · "
            f"{article.original}{article.description}"
        )
        techniques = search.page.locator(".results [href*=tecnicas]")
        expect(techniques).to_have_count(0)


def test_each_day_is_found_by_either_title(search):
    for name in lambda a: a.original, lambda a: a.puzzle.title:
        for article in articles().values():
            search.field.fill(name(article))
            search.leads_with(f"{article.url}$")


def test_an_idea_leads_to_its_technique_and_its_days(search):
    for query, url in IDEAS.items():
        search.type(query)
        search.leads_with(url)
    search.type("backtracking")
    day = search.page.locator(".results [href*='2021/12/#']")
    expect(day.locator("mark")).to_have_text("backtracking")


def test_a_year_leads_to_its_calendar_and_narrows_words(search):
    search.type("2020")
    search.leads_with("2020/$")
    search.type("2021 bfs")
    search.leads_with(r"2021/\d\d/#")
    expect(search.page.locator(".results [href*='/2020/']")).to_have_count(0)


def test_it_loads_once_on_demand_and_enter_waits_for_it(search, host):
    search.page.wait_for_load_state("networkidle")
    assert host.count(search.index) == host.count("finder-") == 0
    arrived = threading.Event()
    host.faults[search.index] = lambda request, content: (
        arrived.wait(60) and send(request, content)
    )
    search.type("lanternfish")
    expect(search.status).to_have_text("Cargando el buscador…")
    search.field.press("Enter")
    arrived.set()
    expect(search.page).to_have_url(f"{search.address}2021/06/")
    assert host.count(search.index) == host.count("finder-") == 1
    expect(search.page.locator("h1 + [lang=en]")).to_have_text("Lanternfish")


@pytest.mark.breaks_things
@pytest.mark.parametrize("lost", ["index", "script"])
def test_typing_retries_a_failed_download(search, host, lost):
    host.faults[search.index if lost == "index" else "finder-"] = missing
    search.type("chito")
    expect(search.status).to_contain_text("No se ha podido descargar")
    host.faults.clear()
    search.field.press("n")
    search.leads_with("2021/15/$")


def test_arrows_walk_the_results_and_escape_closes_them(search):
    search.field.fill("dia 6")
    expect(search.links.nth(1)).to_contain_text("día 6")
    for key in "ArrowDown", "ArrowDown":
        search.page.keyboard.press(key)
    expect(search.links.nth(1)).to_be_focused()
    search.page.keyboard.press("Escape")
    expect(search.field).to_be_focused()
    expect(search.status).to_be_hidden()
