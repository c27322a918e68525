"""Whatever a program does ends in a clear message and a working page."""

import pytest
from playwright.sync_api import expect

from support.host import garbled, missing, truncated
from support.workshop import FORGETFUL, MINE, RIGHT, Workshop

DESKTOP = """
import argparse, collections, doctest, functools, sys, unittest, uuid
sys.setrecursionlimit(5100)
down = functools.cache(lambda n: n and 1 + down(n - 1))
ring = collections.deque('abc')
ring.rotate(-10**12)
print(down(5000), min(sys.maxsize, 10**12), ring)
"""
# Every address here is the test's own server.
WAYS_OUT = """
from pyodide.ffi import to_js
def attempt(code):
    try:
        exec(code, globals())
        print("open:", code)
    except Exception:
        print("closed")
attempt("from js import fetch")
attempt("import pyodide_js")
attempt("from pyodide.code import run_js; run_js('1')")
attempt("to_js([]).constructor.constructor('return import(`{0}fuga.js`)')()")
attempt("import urllib.request as r; r.urlopen('{0}fuga', timeout=1)")
"""
POWERS = """fetch XMLHttpRequest WebSocket WebTransport EventSource indexedDB
    caches navigator importScripts Worker BroadcastChannel postMessage"""
ENDINGS = {
    "print(1)\nprint(2": "Línea 2: se abre un «(»",
    "import numpy": "numpy",
    "len(range(10**10))": "32 bits",
    "while True: print('x' * 999)": "escribe sin parar",
    "def f(): f()\nf()": "recursión",
    "def f(): return sum(f() for _ in 'x')\nf()": "más llamadas",
    "x = []\nwhile True: x.append(bytes(10**7))": "memoria",
    "while True: pass": "se acabó el tiempo",
    "import itertools\nsum(itertools.repeat(0))": "ni se dejaba interrumpir",
    "import signal\nsignal.signal(2, lambda *_: 0)\nwhile 1: 0": "interrumpir",
    "import os\nos.abort()": "de golpe",
}


@pytest.fixture
def workshop(reader):
    return Workshop(reader)


def assert_it_works(workshop):
    workshop.run("print(6 * 7)")
    expect(workshop.played.locator("pre")).to_have_text("42")


def test_a_program_finds_a_usual_python_and_no_way_out(workshop, host):
    workshop.run(DESKTOP + WAYS_OUT.format(host.address) + "{}['k']")
    printed = workshop.played.locator("pre").text_content().split("\n")
    usual = "5000 1000000000000 deque(['b', 'c', 'a'])"
    assert printed == [usual, *["closed"] * 5]
    assert host.count("fuga") == 0
    expect(workshop.played).to_contain_text("se busca la clave 'k'")
    expect(workshop.root.locator(".blamed")).to_have_text("{}['k']")


@pytest.mark.breaks_things
def test_the_worker_has_no_powers_and_may_not_import(workshop, host):
    with workshop.page.expect_worker() as started:
        workshop.write("print(1)\nwhile True: pass")
    worker = started.value
    while worker.evaluate("'postMessage' in self"):
        workshop.page.wait_for_timeout(200)
    left = "names => names.filter(name => name in self)"
    assert worker.evaluate(left, POWERS.split()) == []
    worker.evaluate("url => import(url).catch(() => 0)", f"{host.address}fuga")
    assert host.count("fuga") == 0


@pytest.mark.breaks_things
@pytest.mark.parametrize("source", ENDINGS)
def test_a_runaway_program_is_explained(workshop, source):
    workshop.run(source)
    said = workshop.bench.locator(".fault, .alert:not(:empty)")
    expect(said).to_contain_text(ENDINGS[source])
    assert_it_works(workshop)


def test_a_slow_program_can_be_given_more_time(workshop):
    wait = "import time\nt = time.time()\nwhile time.time() < t + 21: pass\n"
    workshop.give(MINE)
    workshop.test(
        RIGHT.replace(
            "    print", f"    exec({wait!r} * (len(chain) > 99))\n    print", 1
        )
    )
    expect(workshop.part(1)).to_have_attribute("data-verdict", "slow")
    workshop.button("Darle más tiempo").first.click()
    expect(workshop.part(1)).to_have_attribute("data-verdict", "right")


def test_cancelling_keeps_the_smallest_input_so_far(workshop):
    # It hangs on what is smaller than any card, so the hunt has to wait.
    workshop.give(MINE)
    workshop.write(FORGETFUL + "    while len(chain) < 5: sum(iter(int, 1))\n")
    workshop.button("Probar mi programa").click()
    expect(workshop.counterexample).to_be_visible()
    workshop.button("Cancelar").click()
    expect(workshop.bench).to_contain_text("Cancelado. Queda la menor")
    expect(workshop.counterexample).to_be_visible()
    assert_it_works(workshop)


def test_an_input_that_we_cannot_read_is_not_their_programs_fault(workshop):
    workshop.give("uno\ndos\n")
    workshop.test(RIGHT)
    expect(workshop.alert).to_contain_text("No sabemos resolver tu entrada")


@pytest.mark.breaks_things
@pytest.mark.parametrize(
    ("name", "fault"),
    [("library-", truncated), ("sandboxed-", missing), ("wasm-", garbled)],
)
def test_a_failed_download_can_be_retried(workshop, host, name, fault):
    host.faults[name] = fault
    workshop.run("print(6 * 7)")
    expect(workshop.alert).to_contain_text("No se ha podido descargar")
    host.faults.clear()
    workshop.press("Reintentar")
    expect(workshop.played.locator("pre")).to_have_text("42")
