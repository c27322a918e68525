"""The files that a build writes."""

import gzip
import json
import re
import struct
import subprocess
import sys
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from builder.articles import articles
from builder.techniques import techniques
from support.cases import PUZZLES
from support.host import BASE_PATH, REPO_URL, SITE_URL

HASHED = re.compile(r"(.*-)?([0-9a-f]{12}|[0-9A-Z]{8})\.\w+")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.text = path.read_text()
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        self.tags.append({"tag": tag, **dict(attrs)})

    def values(self, attribute, **where):
        return [
            tag[attribute]
            for tag in self.tags
            if attribute in tag and where.items() <= tag.items()
        ]


parsed = cache(Page)


@pytest.fixture
def site(built_site):
    return built_site / BASE_PATH


@pytest.fixture
def pages(site):
    return {
        SITE_URL
        + str(path.relative_to(site)).removesuffix("index.html"): parsed(path)
        for path in site.rglob("index.html")
    }


@cache
def gzipped_file(path):
    return len(gzip.compress(path.read_bytes(), 6))


def gzipped(paths):
    return sum(map(gzipped_file, paths))


def test_no_internal_link_is_broken(site, pages):
    for address, page in pages.items():
        ids = page.values("id")
        assert len(ids) == len(set(ids)), address
        for link in page.values("href") + page.values("src"):
            target, _, anchor = urljoin(address, link).partition("#")
            if urlsplit(target).netloc != urlsplit(SITE_URL).netloc:
                continue
            if target in pages:
                known = ["", *pages[target].values("id")]
                assert unquote(anchor) in known, (address, link)
            else:
                file = site / target.removeprefix(SITE_URL)
                assert file.is_file(), (address, link)


def test_the_sitemap_and_each_page_follow_the_site_address(site, pages):
    listed = re.findall("<loc>(.*)</loc>", (site / "sitemap.xml").read_text())
    assert sorted(listed) == sorted(pages)
    for address, page in pages.items():
        assert page.values("href", rel="canonical") == [address]
        assert page.values("content", property="og:url") == [address]
        (image,) = page.values("content", property="og:image")
        assert (site / image.removeprefix(SITE_URL)).is_file()


def test_each_day_has_its_own_preview_picture(site, pages):
    pictures = set()
    for puzzle in PUZZLES:
        page = pages[f"{SITE_URL}{puzzle.slug}/"]
        (image,) = page.values("content", property="og:image")
        png = (site / image.removeprefix(SITE_URL)).read_bytes()
        assert struct.unpack(">II", png[16:24]) == (1200, 630)
        pictures.add(png)
    assert len(pictures) == len(PUZZLES)


def test_each_figure_has_a_page_of_its_own(site, pages):
    for address, page in pages.items():
        folder = site / address.removeprefix(SITE_URL)
        ids = page.values("id", tag="figure")
        assert {path.stem for path in folder.glob("figura-*")} == set(ids)


def test_each_page_lists_every_file_that_it_needs_offline(site, pages):
    for address, page in pages.items():
        script = re.search('id="offline">(.+?)</script>', page.text)
        listed = {f for group in json.loads(script[1]).values() for f in group}
        assert all((site / file).is_file() for file in listed), address
        rest = page.text.replace(script[0], "")
        named = set(re.findall(r"assets/[\w/-]+\.(?!png)\w+", rest))
        named |= {f"assets/{n}" for n in re.findall('"file": "(.+?)"', rest)}
        assert named <= listed, address


def test_the_served_wheel_installs_and_solves(site, pages, tmp_path):
    page = pages[f"{SITE_URL}terminal/"]
    (link,) = page.values("href", **{"class": "wheel"})
    assert f">{urljoin(f'{SITE_URL}terminal/', link)}<" in page.text
    pip = sys.executable, "-m", "pip", "install", "--no-index", "--target", "."
    wheel = site / link.removeprefix("../")
    subprocess.run([*pip, wheel], cwd=tmp_path, check=True)
    order = sys.executable, "-ES", "-m", "pasoapaso", "2020", "11"
    said = subprocess.check_output(order, cwd=tmp_path, input=b"LLL\nLLL\nLLL")
    assert said.split() == b"Parte 1: 4 Parte 2: 4".split()


def test_the_repository_is_linked_when_the_build_is_told(pages):
    assert REPO_URL in pages[SITE_URL].values("href")


def test_each_page_has_its_own_title_and_description(pages):
    for name in "og:title", "og:description":
        texts = [p.values("content", property=name)[0] for p in pages.values()]
        assert all(texts) and len(set(texts)) == len(texts)


def test_a_days_title_and_description_name_the_event(pages):
    for puzzle in PUZZLES:
        page = pages[f"{SITE_URL}{puzzle.slug}/"]
        (title,) = re.findall(
            "<title>(.*)</title>", page.text.split("<body")[0]
        )
        (description,) = page.values("content", name="description")
        date = f"Advent of Code {puzzle.year}, día {puzzle.day}"
        assert date in title and date in description


def test_the_search_index_stays_light(site, pages):
    (address,) = pages[SITE_URL].values("data-index")
    assert (site / address).stat().st_size < 2_000 * len(pages)


def test_every_day_has_a_whole_article(pages):
    for puzzle in PUZZLES:
        page = pages[f"{SITE_URL}{puzzle.slug}/"]
        classes = page.values("class")
        assert 2 <= classes.count("hint") <= 4, puzzle.slug
        assert classes.count("pitfall") == len(puzzle.pitfalls), puzzle.slug
        assert classes.count("threshold") == 1, puzzle.slug
        assert "figure" in classes, puzzle.slug
        assert ("compare" in classes) == bool(puzzle.ladder), puzzle.slug
        assert not re.search(r"^(<p>)?(:::|\?\?\?) |\{\{ ", page.text, re.M)


def test_a_technique_lists_its_days_from_easy_to_hard(pages):
    for name, technique in techniques().items():
        tiles = pages[SITE_URL + technique.url].text.split('class="tiles')[1]
        assert "</ol>" in tiles, name
        listed = re.findall(r'<li><a href="../../(\d+/\d+)/', tiles)
        tagged = {s for s, a in articles().items() if name in a.techniques}
        assert set(listed) == tagged and len(listed) >= 2, name
        difficulties = [articles()[slug].difficulty for slug in listed]
        assert difficulties == sorted(difficulties), name


def test_an_article_names_its_techniques_only_below_its_hints(pages):
    for slug, article in articles().items():
        text = pages[f"{SITE_URL}{slug}/"].text
        above, _, below = text.rpartition('class="hint"')
        assert not re.search(r"tecnicas/\w", above), slug
        for name in article.techniques:
            assert f'tecnicas/{name}/"' in below, slug


def test_the_manual_is_not_published(site):
    assert not (site / "manual").exists()


def test_every_asset_carries_a_content_hash(site):
    names = [path.name for path in site.glob("assets/**/*") if path.is_file()]
    assert names
    assert [name for name in names if not HASHED.fullmatch(name)] == []


def test_weights_stay_within_budget(site):
    assets = site / "assets"
    shell = [*assets.glob("main-*"), *assets.glob("*.woff2")]
    for puzzle in PUZZLES:
        path = site / puzzle.slug / "index.html"
        text = parsed(path).text
        frames = set(re.findall(r'"src": "(assets/[^"]+)"', text))
        page = gzipped([*shell, path, *(site / name for name in frames)])
        assert page <= 200_000, puzzle.slug
        (listed,) = re.findall('id="python">(.+)', text)
        runtime = [assets / n for n in re.findall(r'"file": "(.+?)"', listed)]
        assert len(runtime) == 5
        runtime += assets.glob("worker-*")
        assert page + gzipped(runtime) <= 5_500_000, puzzle.slug
