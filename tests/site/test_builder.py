"""Directives, and the mistakes in an article that must fail the build."""

import subprocess

import pytest
from markdown import markdown

from builder import cache
from builder.directives import Directives
from builder.excerpts import whole_solution
from builder.paths import SITE
from pasoapaso.catalog import find
from tools.hosting import build


def render(text):
    extensions = [Directives(), "fenced_code"]
    return markdown(f"::: day 2020/11\n\n{text}\n", extensions=extensions)


def test_code_is_pulled_by_symbol_with_the_comments_above_it():
    html = render("::: code solution.Jump solution.Room.board bits.full_adder")
    assert "# Un salto" in html
    assert "board" in html and "full_adder" in html
    assert "rounds" not in html


def test_an_excerpt_brings_the_imports_that_no_earlier_one_did():
    html = render("::: code program.__main__\n\n" * 2)
    assert html.count("__name__") == 2
    assert html.count("pathlib") == 1


def test_the_solvers_listing_follows_its_imports():
    listing = whole_solution(find(2020, 11))
    assert "def full_adder" in listing and "def grid" in listing
    assert "scenes.py" not in listing


def test_values_come_from_the_package_except_in_fenced_code():
    html = render('Quedan {{ answer(1, "sala") * 1000 }}.\n\n```\n{{ x }}\n```')
    assert "Quedan 27\u00a0000." in html
    assert "{{ x }}" in html


def test_a_caption_is_markdown_and_figures_get_distinct_ids():
    html = render("::: figure rule input=sala\n    Un *pie*.\n\n" * 2)
    assert html.count("<em>pie</em>") == 2
    assert 'id="figura-rule-sala"' in html
    assert 'id="figura-rule-sala-2"' in html


def test_only_a_borrowed_figure_links_to_its_day():
    figure = "::: figure rule input=sala\n    Pie."
    assert "href" not in render(figure)
    borrowed = render(f"::: root ../../\n\n::: from 2020/11\n\n{figure}")
    assert '<a href="../../2020/11/">La sala de espera</a>' in borrowed


@pytest.mark.parametrize(
    ("text", "culprit"),
    [
        ("::: code solution.gone", "gone"),
        ("::: code nowhere.parse", "nowhere"),
        ("::: figure gone input=sala\n    Pie.", "gone"),
        ("::: figure rule input=gone\n    Pie.", "gone"),
        ("::: figure rule input=sala step=99\n    Pie.", "out of range"),
        ("::: figure rule input=sala select=99,0\n    Pie.", "99,0"),
        ("::: figure rule input=sala", "indented text is missing"),
        ("::: try input=sala part=1 tolerance=99\n    Ya.", "tolerance"),
        ("::: figura rule", "figura"),
        ('{{ answer(1, "gone") }}', "gone"),
    ],
)
def test_a_mistake_fails_the_build(text, culprit):
    with pytest.raises(Exception, match=culprit):
        render(text)


def test_a_cached_result_is_not_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    assert cache.cached_text("key", lambda: "first") == "first"
    assert cache.cached_text("key", lambda: "second") == "first"
    assert cache.cached_text("other", lambda: "second") == "second"


def test_the_build_refuses_to_write_into_the_source_folder(capfd):
    # An empty place inside it, so that a broken guard would destroy nothing.
    with pytest.raises(subprocess.CalledProcessError):
        build(SITE / "output")
    assert "Refusing" in capfd.readouterr().err
    assert not (SITE / "output").exists()
