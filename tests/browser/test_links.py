"""Links and saved inputs: what readers keep must keep opening."""

import re
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from pasoapaso import generate, solve

MINE = "LLLL\nL.LL\nLLLL\n"


def signed(query):
    """The fragment, with its checksum as docs/manual/formats.md defines it."""
    checksum = 0x811C9DC5
    for byte in query.encode():
        checksum = (checksum ^ byte) * 0x01000193 % 2**32
    return f"#{query}&suma={checksum:08x}"


def packed(text):
    deflated = zlib.compress(text.encode(), wbits=-15)
    return urlsafe_b64encode(deflated).decode().rstrip("=")


def test_a_link_reopens_the_exact_moment_in_a_fresh_profile(new_reader, host):
    author = new_reader().open("2020/11/")
    author.button("Generar").click()
    author.wait()
    author.param(2, "tolerance").fill("6")
    answer = author.solve(2)
    author.slider.fill("3")
    author.viewer.get_by_role("application").press("ArrowUp")
    expect(author.why).to_contain_text(re.compile("Está|suelo"))
    link = author.link()
    assert len(link) < 200

    friend = new_reader(reduced_motion="no-preference")
    friend.page.goto(link)
    expect(friend.why).to_have_text(author.why.inner_text())
    expect(friend.output(2)).to_have_text(answer)
    expect(friend.slider).to_have_value("3")
    expect(friend.param(2, "tolerance")).to_have_value("6")
    expect(friend.button("Reproducir")).to_be_visible()
    expect(friend.output(2)).to_be_in_viewport()
    expect(friend.canvas).to_be_in_viewport()
    assert friend.pixels() == author.pixels()


def test_a_pasted_input_travels_only_when_ticked(new_reader, host):
    text = generate(2020, 11, seed=5)
    author = new_reader().open("2020/11/")
    author.paste(text)
    answer = author.solve(1)
    bare = author.link()
    author.page.get_by_label("Incluir mi entrada").check()
    whole = author.link()
    assert len(bare) < 150 < len(whole) < len(text) / 2

    friend = new_reader().open("2020/11/")
    friend.paste(MINE)
    friend.page.goto(bare)
    expect(friend.solver).to_contain_text("no incluye la entrada")
    friend.page.goto(whole)
    expect(friend.output(1)).to_have_text(answer)
    expect(friend.input).to_have_value(text)
    assert max(map(len, host.requests)) < 100
    friend.button("Recuperar la mía").click()
    expect(friend.input).to_have_value(MINE)


@pytest.mark.essential
def test_version_1_links_and_saved_inputs_open(reader):
    """Never edit these: a later format gets cases of its own."""
    reader.open("2020/11/")
    key = "pasoapaso:v1:entrada:2020/11"
    reader.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, MINE])
    reader.page.reload()
    expect(reader.input).to_have_value(MINE)
    for query, part, answer in [
        ("parte=1&paso=2&casilla=0.1.1&p.tolerance=4&ejemplo=sala", 1, 27),
        ("parte=2&paso=2&p.tolerance=5&semilla=7.20", 2, 118),
        ("parte=1&paso=2&p.tolerance=4&entrada=8_Hx4fKBYgA", 1, 4),
    ]:
        reader.open("2020/11/" + signed(f"enlace=1&{query}"))
        expect(reader.output(part)).to_have_text(str(answer))
        expect(reader.slider).to_have_value("2")


def test_a_bad_link_gets_a_message_and_a_working_page(reader):
    good = signed(f"enlace=1&parte=1&paso=0&entrada={packed(MINE)}")
    bomb = packed("L" * 50_000_000)
    for fragment, message in [
        (good[:-3], "dañado"),
        (good[:40], "dañado"),
        (good.replace("paso=0", "paso=1"), "dañado"),
        (signed("enlace=9&parte=1&paso=0"), "versión"),
        (signed("enlace=1&parte=7&paso=0"), "dañado"),
        (signed("enlace=1&parte=1&paso=0&ejemplo=constructor"), "dañado"),
        (signed("enlace=1&parte=1&paso=0&entrada=AAAA"), "dañado"),
        (signed("enlace=1&figura=nada&paso=0"), "dañado"),
        (signed(f"enlace=1&parte=1&paso=0&entrada={bomb}"), "demasiado grande"),
        (good + "A" * 300_000, "demasiado grande"),
        (signed("enlace=1&parte=1&paso=0&semilla=1.99999"), "entre 3 y"),
    ]:
        reader.page.goto("about:blank")
        reader.open(f"2020/11/{fragment}")
        expect(reader.alert).to_contain_text(message)
    assert reader.solve(1) == "27"


def test_a_link_leaves_nothing_behind(reader):
    theirs = "LLL\nLLL\nLLL\n"
    good = signed(f"enlace=1&parte=1&paso=0&entrada={packed(theirs)}")
    reader.open(f"2020/11/{good}")
    expect(reader.output(1)).to_have_text("4")
    reader.open(f"2020/11/{good[:-3]}")
    expect(reader.alert).to_contain_text("dañado")
    expect(reader.alert).to_be_in_viewport(ratio=1)
    expect(reader.output(1)).to_be_empty()
    expect(reader.input).not_to_have_value(theirs)

    reader.open(f"2020/11/{good}")
    expect(reader.output(1)).to_have_text("4")
    reader.paste(MINE)
    answers = [reader.solve(1), reader.solve(2)]
    expect(reader.viewer).to_contain_text("Parte 2")
    reader.viewer.scroll_into_view_if_needed()
    reader.open("2020/12/").page.go_back()
    expect(reader.input).to_have_value(MINE)
    expect(reader.solver.locator("output")).to_have_text(answers)
    expect(reader.viewer).to_contain_text("Parte 2")

    reader.open(f"2020/11/{good}")
    expect(reader.output(1)).to_have_text("4")
    reader.input.click()
    reader.press("ControlOrMeta+A", "Delete", "ControlOrMeta+Z")
    expect(reader.input).to_have_value(theirs)
    reader.page.reload()
    expect(reader.input).to_have_value(MINE)


def test_an_examples_parameters_come_and_go_with_it(reader):
    real_run = signed("enlace=1&parte=1&paso=0&p.preamble=25")
    reader.open(f"2020/09/{real_run}")
    expect(reader.output(1)).to_have_text("54")
    expect(reader.solver).to_contain_text("lo ves con un ejemplo")
    reader.card(1).get_by_role("button", name="Restablecer").click()
    expect(reader.alert).to_contain_text("«Preámbulo»")
    text = generate(2020, 9)
    reader.paste(text)
    assert reader.solve(2) == str(solve(2020, 9, 2, text))


def test_markup_in_a_link_stays_text(reader):
    markup = '<img src="x" onerror="document.title=1">'
    query = f"enlace=1&parte=1&paso=0&entrada={packed(markup)}"
    reader.open("2020/11/" + signed(query))
    expect(reader.alert).to_contain_text("<img src", ignore_case=True)
    expect(reader.input).to_have_value(markup)
    expect(reader.page.locator("main img")).to_have_count(0)


def test_heading_and_figure_links_open_without_python(new_reader, host):
    reader = new_reader().open("2020/11/#parte-2")
    expect(
        reader.page.get_by_role("heading", name="Parte 2")
    ).to_be_in_viewport()
    expect(reader.alert).to_be_empty()
    figure = reader.figure("shifts-corro")
    figure.get_by_role("slider").fill("6")
    link = reader.copied(
        figure.get_by_role("button", name="Enlace a esta figura")
    )

    friend = new_reader()
    friend.page.goto(link)
    figure = friend.page.locator("#figura-shifts-corro")
    expect(figure.get_by_role("slider")).to_have_value("6")
    expect(figure).to_be_in_viewport(ratio=0.9)
    assert host.count("wasm-") == 0


def test_the_input_is_remembered_per_day_until_erased(reader):
    reader.open("2020/11/").paste(MINE)
    reader.load_example("pasillos")
    expect(reader.input).not_to_have_value(MINE)
    reader.input.press("End")
    reader.input.press("L")
    expect(reader.open("2020/17/").input).not_to_have_value(MINE)
    expect(reader.open("2020/11/").input).to_have_value(MINE)
    assert reader.solve(1) == str(solve(2020, 11, 1, MINE))
    reader.button("Borrar la guardada").click()
    expect(reader.input).to_have_value("")
    assert reader.page.evaluate("localStorage.length") == 0
