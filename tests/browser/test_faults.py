"""Each fault ends in a Spanish message, the text intact and a working retry."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.host import (
    captive_portal,
    dropped,
    garbled,
    missing,
    send,
    truncated,
)

pytestmark = pytest.mark.breaks_things

MINE, ANSWER = "LLL\nLLL\nLLL\n", "4"
IMPORT = b'pyimport("pasoapaso.web")'
OVERFLOW = """
    import functools, sys
    sys.setrecursionlimit(10**6)
    deeper = functools.cache(lambda n: sum(deeper(n + 1) for _ in "x"))
    deeper(0)
"""
ENDLESS = """
    from pasoapaso import progress
    while True: progress.report(1, 4)
"""
SLOW = """
    import time
    start = time.monotonic()
    while time.monotonic() < start + 0.4: pass
    return real(*args, **params)
"""


def solving_does(body):
    """Serves a worker whose `solve` runs that Python instead."""
    patch = (
        "from pasoapaso import runner, web\nreal = runner.solve\n"
        f"def solve(*args, **params):{body}\nrunner.solve = solve\nweb"
    )

    def serve(request, script):
        assert IMPORT in script
        call = f"runPython({json.dumps(patch)})".encode()
        send(request, script.replace(IMPORT, call))

    return serve


def start(reader):
    reader.open("2020/11/").paste(MINE)
    reader.button("Resolver parte 1").click()


def recover(reader, host, message):
    expect(reader.alert).to_contain_text(message)
    expect(reader.input).to_have_value(MINE)
    host.faults.clear()
    host.closing.set()
    reader.button("Reintentar").click()
    expect(reader.output(1)).to_have_text(ANSWER)
    expect(reader.alert).to_be_empty()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("worker-", missing),
        ("wasm-", missing),
        ("wasm-", truncated),
        ("wasm-", dropped),
        ("wasm-", garbled),
        ("glue-", truncated),
        ("stdlib-", dropped),
        ("stdlib-", garbled),
        ("core-", garbled),
        ("2020-11-", missing),
    ],
)
def test_a_bad_download(reader, host, file, fault):
    host.faults[file] = fault
    start(reader)
    recover(reader, host, "No se ha podido descargar Python")


@pytest.mark.parametrize("script", ["worker-", "glue-"])
def test_a_cached_page_in_place_of_a_script(reader, host, script):
    host.faults[script] = captive_portal
    start(reader)
    recover(reader, host, "No se ha podido descargar Python")


def test_a_stalled_download(reader, host):
    host.faults["wasm-"] = host.stall
    reader.page.clock.install()
    start(reader)
    while not reader.alert.text_content():
        reader.page.clock.fast_forward(20_000)
    recover(reader, host, "se ha quedado parada")


def test_going_offline_once_python_is_in(reader):
    start(reader)
    reader.wait()
    reader.page.context.set_offline(True)
    assert reader.solve(2) == ANSWER
    (worker,) = reader.page.workers
    for borrowed in "fetch", "WebAssembly.instantiateStreaming":
        assert "[native code]" in worker.evaluate(f"String({borrowed})")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (OVERFLOW, "error interno"),
        (" [bytearray(10**9) for _ in range(9)]", "sin memoria"),
        (" 1 / 0", "Ha fallado nuestro código"),
    ],
    ids=["fatal", "memory", "bug"],
)
def test_a_crash_in_the_worker(reader, host, body, message):
    host.faults["worker-"] = solving_does(body)
    start(reader)
    recover(reader, host, message)


def test_a_long_run_shows_progress_and_can_be_cancelled(reader, host):
    host.faults["worker-"] = solving_does(ENDLESS)
    start(reader)
    expect(reader.solver).to_contain_text("Resolviendo")
    bar = reader.solver.get_by_role("progressbar")
    expect(bar).to_have_attribute("value", "0.25")
    host.faults.clear()
    reader.button("Cancelar").click()
    expect(reader.solver).to_contain_text("Cancelado")
    expect(reader.input).to_have_value(MINE)
    assert reader.solve(1) == ANSWER


def test_a_stale_answer_never_appears(reader, host):
    host.faults["worker-"] = solving_does(SLOW)
    start(reader)
    reader.wait()
    for part in 1, 2, 1, 2:
        reader.button(f"Resolver parte {part}").click()
    reader.wait()
    expect(reader.solver.locator("output")).to_have_text([ANSWER, ANSWER])
    expect(reader.viewer).to_contain_text("Parte 2")

    reader.button("Resolver parte 1").click()
    reader.input.select_text()
    reader.page.keyboard.type("L")
    expect(reader.output(2)).to_be_empty()
    expect(reader.viewer).to_be_hidden()
    assert reader.solve(2) == "1"
    expect(reader.output(1)).to_be_empty()


def test_leaving_the_page_mid_run(reader, host):
    host.faults["worker-"] = solving_does(ENDLESS)
    start(reader)
    expect(reader.solver).to_contain_text("Resolviendo")
    host.faults.clear()
    reader.page.get_by_role("link", name="Siguiente").click()
    expect(reader.page).to_have_url(re.compile("2020/12/$"))
    reader.paste("F7\n")
    assert reader.solve(2) == "77"
    expect(reader.output(1)).to_be_empty()
    reader.page.go_back()
    expect(reader.input).to_have_value(MINE)


def test_storage_and_clipboard_denied(reader):
    reader.page.add_init_script("""
      const deny = () => { throw new DOMException("", "SecurityError"); };
      Object.defineProperty(window, "localStorage", { get: deny });
      navigator.clipboard.write = async () => deny();
    """)
    reader.open("2020/11/").input.click()
    reader.page.keyboard.insert_text(MINE)
    expect(reader.solver).to_contain_text("no deja guardar tu entrada")
    assert reader.solve(1) == ANSWER
    reader.button("Copiar enlace").click()
    expect(reader.solver).to_contain_text("no deja usar el portapapeles")
    offered = reader.page.get_by_label("Texto para copiar")
    expect(offered).to_have_value(re.compile("#enlace=1"))
    reader.page.get_by_role("button", name="tema claro").click()
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_figure_that_fails_to_download_can_be_retried(reader, host):
    host.faults[".bin"] = truncated
    figure = reader.open("2020/11/").page.locator("#figura-rule-sala")
    figure.scroll_into_view_if_needed()
    expect(figure).to_contain_text("No se ha podido descargar")
    host.faults.clear()
    figure.get_by_role("button", name="Reintentar").click()
    expect(figure.locator("canvas")).to_be_visible()
