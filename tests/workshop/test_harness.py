"""Whatever a program reads is the input, in this process and in a new one."""

import builtins
import json
import os
import socket
import subprocess
import sys
from functools import partial

import pytest

from builder.runtime import pyodide_command
from pasoapaso.workshop import faults
from pasoapaso.workshop.command import script
from support.cases import ROOT
from support.slips import python

TEXT = "1\n22\n"
READS = [
    "print(open('inputs/day7').read())",
    "print(open('/home/nadie/real', 'rb').read().decode())",
    "print(open(file='x', mode='r+', encoding='utf-16').read())",
    "print(open(0).read())",
    "print(open('/dev/stdin').read())",
    "print(input(), input())",
    "import sys; print(sys.stdin.buffer.read().decode())",
    "import sys; print(open(sys.argv[1], encoding='utf-8-sig').read())",
    "import os; print(os.read(os.open('in', os.O_RDONLY), 99).decode())",
    "import codecs; print(codecs.open('in', 'r', 'cp1252').read())",
    "import fileinput; print(next(fileinput.input()), 22)",
    "from pathlib import Path\n"
    "path = Path(__file__).resolve().parent.parent / 'data' / '7.txt'\n"
    "assert path.exists() and path.is_file() and path.stat().st_size == 5\n"
    "print(path.read_text())",
    "import os\nos.chdir('2020/07'); os.chdir(os.path.dirname(__file__))\n"
    "assert os.path.isfile('input') and os.path.isdir('inputs')\n"
    "assert not os.path.exists('memo.pkl')\nprint(open('input').read())",
    "import argparse\np = argparse.ArgumentParser()\n"
    "p.add_argument('file', type=argparse.FileType())\n"
    "print(p.parse_args().file.read())",
    "from argparse import ArgumentParser\np = ArgumentParser()\n"
    "p.add_argument('-i', required=True)\n"
    "p.add_argument('--test', action='store_true')\n"
    "print(open(p.parse_args().i).read())",
    "from aocd import data, lines, numbers, get_data, submit\n"
    "assert numbers == [1, 22] and lines == data.split()\n"
    "submit(5, part='a'); print(get_data(day=1, year=2020))",
    "from aocd.models import Puzzle\n"
    "p = Puzzle(2020, 1); p.answer_a = 5; print(p.input_data)",
    "import logging\nlogging.basicConfig(level=0, format='%(message)s')\n"
    "logging.info(open('in').read())",
    "import sys; print('ruido', file=sys.stderr); print(open(0).read())",
    "print(open(0).read()); exit(3)",
    "import sys; sys.exit(print(open(0).read()))",
    "with open(1, 'w') as out: out.write(open(0).read())",
    "import sys, threading\nthreading.stack_size(2**26)\n"
    "sys.setrecursionlimit(10**6)\n"
    "def down(n): return down(n - 1) if n else print(open('in').read())\n"
    "threading.Thread(target=down, args=[20_000]).start()",
    "import tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
    "  open(d + '/a', 'w').write(input()); print(open(d + '/a').read(), 22)",
]
FAULTS = [
    ("x = 1\nif x\n  pass", "syntax", 2, "falta un «:»"),
    ("if 1:\npass", "syntax", 2, "sangría"),
    ("\nimport no_existe", "package", 2, "«no_existe»"),
    ("def f(): f()\nf()", "recursion", 1, "caso base"),
    ("\n\nbytearray(2**60)", "memory", 3, "memoria"),
    ("for n in open(0).read().split('\\n'): int(n)", "crash", 1, "vacío"),
    ("int('a1')", "crash", 1, "«a1»"),
    ("import json\n{}[json.dumps(3)]", "crash", 2, "la clave '3'"),
    ("class Mal(Exception): pass\nraise Mal", "crash", 2, "(Mal)"),
    ("import sys\nsys.exit('uso: p.py N')", "crash", 2, "vencido"),
    (
        "import threading as t\ndef f(): [][0]\nt.Thread(target=f).start()",
        "crash",
        2,
        "posición",
    ),
]


@pytest.fixture(params=["page", "command"])
def run(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, text=TEXT, seconds=60):
        apart = partial(script.execute, tmp_path / "dia7.py", source)
        program = python(source) if request.param == "page" else apart
        return program(text, seconds)

    return run


@pytest.mark.parametrize("source", READS, ids=range(len(READS)))
def test_every_habit_reads_the_input(run, source):
    output, fault, _ = run(source)
    assert (output.split(), fault) == (["1", "22"], None)


def test_a_librarys_own_files_still_open(run):
    source = "import json; print('JSON' in open(json.__file__).read())"
    assert run(source).output == "True\n"


def test_line_breaks_are_read_as_python_would(run):
    source = "print([open('a').read(), open('a', 'rb').read(), input()])"
    assert run(source, "1\r\n").output.strip() == r"['1\n', b'1\r\n', '1']"


def test_what_it_writes_reads_back_and_goes_nowhere(run, tmp_path):
    (mine := tmp_path / "notas.txt").write_text("mío")
    source = f"""
import os, pathlib, shutil
assert open('out/a.txt').read() == {TEXT!r}
os.makedirs('out/b'); os.makedirs({str(tmp_path / "nueva")!r})
with open('out/a.txt', 'w') as f: f.write('ñ')
with open('out/a.txt', 'a') as f: f.write('u')
os.rename('out/a.txt', 'c'); shutil.copyfile('c', 'd')
mine = pathlib.Path({str(mine)!r})
mine.write_text('suyo'); mine.unlink(); mine.touch()
print(open('d').read())
"""
    assert run(source)[:2] == run(source)[:2] == ("ñu\n", None)
    assert [*tmp_path.iterdir()] == [mine] and mine.read_text() == "mío"


@pytest.mark.parametrize(
    ("source", "kind", "line", "words"), FAULTS, ids=range(len(FAULTS))
)
def test_a_fault_is_explained_with_its_line(run, source, kind, line, words):
    fault = run(source).fault
    message = faults.explain(fault)
    assert fault.kind == kind
    assert message.startswith(f"Línea {line}: ") and words in message


def test_an_endless_loop_keeps_what_was_printed(run):
    output, fault, _ = run("print(7)\nwhile True: len('')", seconds=0.4)
    assert (output, fault.kind, fault.line) == ("7\n", "slow", 2)


def test_a_flood_is_cut(run):
    assert run("while True: print('x' * 9999)").fault.kind == "flood"


def test_nothing_is_left_over_in_this_process():
    source = """
import builtins, decimal, fileinput, logging, os, sys
log = logging.getLogger('mío'); log.addHandler(logging.StreamHandler())
log.error([hasattr(builtins, 'x'), os.getenv('X_'), decimal.getcontext().prec])
next(fileinput.input())
builtins.x = builtins.sum = os.environ['X_'] = '1'
decimal.getcontext().prec = 3
sys.path.append('..'); sys.setrecursionlimit(5000); os.chdir('..')
sys.stdout.close()
"""

    def state():
        ours = builtins.open, builtins.sum, os.stat, sys.stdout, os.getcwd()
        return ours, [*sys.path], sys.getrecursionlimit(), "aocd" in sys.modules

    before = state()
    for _ in range(2):
        assert python(source)(TEXT, 60)[:2] == ("[False, None, 28]\n", None)
    assert state() == before


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_command_allows_other_processes(tmp_path, method):
    source = f"""
import multiprocessing
numbers = [int(line) for line in open('inputs/7')]
def double(at): return 2 * numbers[at]
if __name__ == '__main__':
    with multiprocessing.get_context({method!r}).Pool(1) as pool:
        print(pool.map(double, [0, 1]))
"""
    run = script.execute(tmp_path / "p.py", source, TEXT, 60)
    assert run[:2] == ("[2, 44]\n", None)


def test_the_command_imports_their_modules(tmp_path, monkeypatch):
    (day := tmp_path / "day07").mkdir()
    monkeypatch.chdir(day)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "pysrc"))
    (day / "util.py").write_text("data = open(__file__ + '.in').read()")
    (day / "table.json").write_text("[5]")
    (tmp_path / "testing.py").write_text("three = 3")
    before = sorted(tmp_path.rglob("*"))
    source = (
        "import sys; sys.path.append('..'); import util, testing, pasoapaso\n"
        "print(util.data, testing.three, open('table.json').read())\n"
        "print(__file__[-10:], len(pasoapaso.generate(2020, 23)))"
    )
    run = script.execute(day / "p.py", source, TEXT, 60)
    assert run.output.split() == ["1", "22", "3", "[5]", "day07/p.py", "10"]
    assert sorted(tmp_path.rglob("*")) == before


def test_the_command_has_no_network(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        address = ours.getsockname()
        source = f"import socket; socket.create_connection({address})"
        run = script.execute(tmp_path / "p.py", source, TEXT, 60)
    assert "la red" in faults.explain(run.fault)


@pytest.mark.slow
def test_every_habit_works_in_pyodide(tmp_path):
    (check := tmp_path / "check.py").write_text(f"""
import json, sys
sys.path.insert(0, {f"/host{ROOT}/pysrc"!r})
from pasoapaso.workshop import browser, harness
browser.imitate_desktop()
runs = [harness.execute(s, {TEXT!r}, 9, alarm=id) for s in {READS!r}]
print(json.dumps([[run.output.split(), run.fault] for run in runs]))
""")
    printed = subprocess.check_output(pyodide_command(check))
    assert json.loads(printed) == [[["1", "22"], None]] * len(READS)
