"""The reader's input and what they are playing with are two things."""

import pytest
from playwright.sync_api import expect

from pasoapaso import generate, solve
from support.cases import BY_DAY, first_example

KEY = "pasoapaso:v1:entrada:2020/11"
MINE, OTHER = generate(2020, 11, seed=1), generate(2020, 11, seed=2)
ROOM = first_example(BY_DAY[2020, 11]).input
SMALL = "LLLLL\n" * 5
ALL, UNDO, REDO = "ControlOrMeta+A", "ControlOrMeta+Z", "ControlOrMeta+Shift+Z"


def saved(reader, key=KEY):
    return reader.page.evaluate("key => localStorage.getItem(key)", key)


def recover(reader, text=MINE):
    reader.button("Recuperar la mía").click()
    expect(reader.input).to_have_value(text)


@pytest.mark.essential
def test_playing_never_alters_the_saved_input(reader):
    reader.open("2020/11/").paste(MINE)
    expect(reader.input).to_have_value(MINE)
    for keys, left in [
        ([ALL, "L"], "L"),
        ([ALL, "Delete", UNDO], ROOM),
        (["ControlOrMeta+Home", "L", "L"], f"LL{ROOM}"),
    ]:
        reader.load_example("sala")
        reader.input.click()
        reader.press(*keys)
        expect(reader.input).to_have_value(left)
        reader.solve(1)
        recover(reader)
        reader.press(UNDO)
        expect(reader.input).to_have_value(left)
        assert saved(reader) == MINE

    expect(reader.origin).to_have_text("Retocada; la tuya sigue guardada")
    reader.button("Borrar la guardada").click()
    expect(reader.origin).to_have_text("Retocada")
    assert saved(reader) is None


def test_only_a_text_as_good_displaces_the_saved_one(reader):
    reader.open("2020/11/").paste(MINE)
    for worse in "Querido\ndiario:\nhoy no.\n", MINE + MINE, ROOM, SMALL:
        reader.paste(worse)
        expect(reader.input).to_have_value(worse)
        reader.solve(1)
        assert saved(reader) == MINE
    reader.open_file(bytes(range(128, 256)))
    expect(reader.input).not_to_have_value(SMALL)
    assert reader.solve(1) == ""
    assert saved(reader) == MINE

    recover(reader)
    reader.input.click()
    reader.press("ControlOrMeta+Home", "Delete", "#")
    assert reader.solve(1)
    reader.page.reload()
    expect(reader.input).to_have_value(f"#{MINE[1:]}")
    recover(reader)

    reader.paste(OTHER)
    assert reader.solve(1) == str(solve(2020, 11, 1, OTHER))
    assert saved(reader) == OTHER
    expect(reader.button("Recuperar la mía")).to_be_hidden()


def test_a_short_case_does_not_displace_a_long_input(reader):
    mine = generate(2021, 16)
    reader.open("2021/16/").paste(mine)
    reader.paste("F14000")
    assert reader.solve(1) == "7"
    reader.page.reload()
    expect(reader.input).to_have_value("F14000")
    recover(reader, mine)


def test_an_input_saved_with_the_example_inside_is_flagged_and_replaced(reader):
    """The first release spliced a paste into the example, and saved that."""
    mine, key = generate(2021, 1), "pasoapaso:v1:entrada:2021/01"
    spliced = reader.open("2021/01/").input.input_value() + mine
    store = "([key, text]) => localStorage.setItem(key, text)"
    reader.page.evaluate(store, [key, spliced])
    reader.page.reload()
    expect(reader.input).to_have_value(spliced)
    assert reader.solve(1)
    expect(reader.card(1).locator(".warning").first).to_contain_text("ejemplo")
    reader.paste(mine)
    assert reader.solve(1) == str(solve(2021, 1, 1, mine))
    assert saved(reader, key) == mine


def test_a_paste_ahead_of_the_script_is_whole(reader):
    def as_firefox_reads_it(route):
        html = route.fetch().text().replace('blocking="render"', "")
        route.fulfill(body=html, content_type="text/html")

    held = []
    reader.page.route("**/2020/11/", as_firefox_reads_it)
    reader.page.route("**/main-*.js", lambda route: held.append(route))
    reader.page.goto(f"{reader.address}2020/11/", wait_until="commit")
    reader.paste(MINE)
    (script,) = held
    script.continue_()
    expect(reader.origin).to_have_text("No sale de tu dispositivo")
    assert saved(reader) == MINE


@pytest.mark.breaks_things
def test_a_paste_survives_a_reload_before_python_is_in(reader, host):
    host.faults["wasm-"] = host.stall
    reader.open("2020/11/")
    for text in MINE, OTHER:
        reader.paste(text)
        reader.page.reload()
        expect(reader.input).to_have_value(text)
    recover(reader)


@pytest.mark.essential
def test_a_whole_input_replaces_and_a_fragment_is_inserted(reader):
    reader.open("2021/06/")
    example, first = reader.input.input_value(), generate(2021, 6, seed=1)
    reader.paste(first)
    expect(reader.input).to_have_value(first)
    reader.paste("2,2,5,1")
    expect(reader.input).to_have_value("2,2,5,1")
    reader.paste(",4")
    expect(reader.input).to_have_value("2,2,5,1,4")
    for key, text in [
        (UNDO, "2,2,5,1"),
        (UNDO, first),
        (UNDO, example),
        (UNDO, example),
        (REDO, first),
    ]:
        reader.press(key)
        expect(reader.input).to_have_value(text)

    reader.open("2020/11/").paste(SMALL)
    reader.press("ControlOrMeta+Home", *["Shift+ArrowDown"] * 3)
    reader.press("ControlOrMeta+C", "ControlOrMeta+End", "ControlOrMeta+V")
    expect(reader.input).to_have_value("LLLLL\n" * 8)
    # As the clipboard of an Android keyboard sends it.
    reader.page.keyboard.insert_text(MINE)
    expect(reader.input).to_have_value(MINE)


@pytest.mark.parametrize("as_file", [False, True], ids=["text", "file"])
def test_a_drop_replaces_the_example(reader, tmp_path, as_file):
    box = reader.open("2020/11/").input.bounding_box()
    (tmp_path / "input.txt").write_text(SMALL)
    data = {"items": [], "dragOperationsMask": 1}
    if as_file:
        data["files"] = [str(tmp_path / "input.txt")]
    else:
        data["items"] = [{"mimeType": "text/plain", "data": SMALL}]
    mouse = reader.page.context.new_cdp_session(reader.page)
    for kind in "dragEnter", "dragOver", "drop":
        place = {"x": box["x"] + 40, "y": box["y"] + 40}
        drag = {"type": kind, "data": data, **place}
        mouse.send("Input.dispatchDragEvent", drag)
    expect(reader.input).to_have_value(SMALL)


@pytest.mark.essential
def test_tabs_agree(reader):
    other = reader.open("2020/11/").new_tab().open("2020/11/")
    reader.paste(SMALL)
    other.input.click()
    other.press("L")
    expect(other.origin).to_have_text("Retocada; la tuya sigue guardada")
    recover(other, SMALL)
    reader.paste(MINE)
    expect(other.origin).to_have_text("Otra; la tuya sigue guardada")
    other.input.click()
    other.press("L")
    recover(other)
    reader.button("Borrar la guardada").click()
    expect(other.origin).to_have_text("Sin guardar")


@pytest.mark.essential
def test_a_finger_draws_a_column_that_can_be_undone(phone):
    phone.open("2020/11/").paste(SMALL)
    phone.button("Dibujar").tap()
    editor = phone.solver.locator(".editor")
    editor.get_by_label("Suelo").tap()
    editor.locator("canvas").scroll_into_view_if_needed()
    box = editor.locator("canvas").bounding_box()
    scroll = phone.page.evaluate("scrollY")
    screen = phone.page.context.new_cdp_session(phone.page)
    for tenth in range(9, 0, -1):
        finger = {
            "x": box["x"] + box["width"] / 2,
            "y": box["y"] + box["height"] * tenth / 10,
        }
        kind = "touchStart" if tenth == 9 else "touchMove"
        touch = {"type": kind, "touchPoints": [finger]}
        screen.send("Input.dispatchTouchEvent", touch)
    lift = {"type": "touchEnd", "touchPoints": []}
    screen.send("Input.dispatchTouchEvent", lift)
    expect(phone.input).to_have_value("LL.LL\n" * 5)
    assert phone.page.evaluate("scrollY") == scroll
    expect(phone.origin).to_contain_text("Retocada")

    phone.button("Vaciar").click()
    expect(phone.input).to_have_value(".....\n" * 5)
    assert saved(phone) == SMALL
    phone.press(UNDO)
    expect(phone.input).to_have_value("LL.LL\n" * 5)
    phone.button("Deshacer").click()
    expect(phone.input).to_have_value(SMALL)
