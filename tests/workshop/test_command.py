"""`--probar` and `--orden`, as a reader uses them."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from time import sleep

import pytest

from pasoapaso import generate, solve
from pasoapaso.catalog import find
from pasoapaso.cli import main
from pasoapaso.workshop.command.order import Order
from pasoapaso.workshop.command.processes import scratch
from support.cases import ROOT

JOLTS = generate(2020, 10, 1)
BODY = """
chain = [0, *sorted(numbers), max(numbers) + 3]
gaps = "".join(str(b - a) for a, b in zip(chain, chain[1:]))
print("gaps:", len(gaps))
print(gaps.count("1") * gaps.count("3"))
ways = 1
for run in gaps.split("3"):
    ways *= [1, 1, 2, 4, 7][len(run)]
print("ways =", ways)
"""
NAMED = "numbers = [int(n) for n in open('inputs/real')]"
HABITS = {
    "name": NAMED,
    "argv": "import sys; numbers = [*map(int, open(sys.argv[1]))]",
    "stdin": "import sys; numbers = [*map(int, sys.stdin)]",
    "pasted": f"numbers = [int(n) for n in '''\n{JOLTS}'''.split()]",
    "module": "from tools import numbers",
    "aocd": "from aocd import numbers",
    "example": f"assert len(open('test').readlines()) == 11\n{NAMED}",
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (home := tmp_path / "mis puzles").mkdir()
    monkeypatch.chdir(home)
    write({"mine.txt": JOLTS, "tools.py": NAMED})
    return home


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())


def contents(folder):
    return {p: p.is_file() and p.read_bytes() for p in folder.rglob("*")}


@pytest.fixture
def command(capsys, home):
    def command(*words, source=None, day="2020 10"):
        if source is not None:
            write({"p.py": source})
            words += "--probar", "p.py"
        before = contents(home.parent)
        code = main([*day.split(), *words])
        assert contents(home.parent) == before
        out, err = capsys.readouterr()
        return code, json.loads(out) if "--json" in words else out, err

    return command


def verdicts(report):
    return [(entry["part"], entry["verdict"]) for entry in report["parts"]]


@pytest.mark.parametrize("habit", HABITS)
def test_a_right_program_is_right(command, habit):
    source = HABITS[habit] + BODY
    code, report, _ = command("mine.txt", "--json", source=source)
    assert (code, verdicts(report)) == (0, [(1, "right"), (2, "right")])
    assert (report["year"], report["day"], report["warnings"]) == (2020, 10, [])
    assert report["parts"][1]["counterexample"] is None


@pytest.mark.parametrize(
    "habit",
    [
        pytest.param(habit, marks=[] if habit == "pasted" else pytest.mark.slow)
        for habit in HABITS
    ],
)
def test_a_slip_gets_a_small_counterexample(command, habit):
    source = HABITS[habit] + BODY.replace("4, 7]", "4, 6]")
    file = [] if habit == "pasted" else ["mine.txt"]
    code, report, _ = command(*file, "--json", source=source)
    assert (code, verdicts(report)) == (1, [(1, "right"), (2, "wrong")])
    example = report["parts"][1]["counterexample"]
    assert report["source"] == "theirs" and len(example["input"]) < 40
    assert example["expected"] == str(solve(2020, 10, 2, example["input"]))
    assert int(example["got"]) * 7 == int(example["expected"]) * 6


@pytest.mark.slow
def test_with_no_file_the_plain_report_names_the_card(command):
    source = NAMED + BODY.replace("4, 7]", "4, 8]")
    code, out, err = command("--parte", "2", source=source)
    assert (code, err) == (1, "")
    assert out.startswith("Parte 2: Falla con una entrada nuestra: se pasa.")
    assert "de la línea «ways = " in out and "Respuesta correcta:" in out
    titles = [card.title for card in find(2020, 10).pitfalls.values()]
    assert any(title in " ".join(out.split()) for title in titles)


def test_a_crash_has_its_line_and_no_answer(command):
    source = NAMED + BODY.replace("4, 7]", "4]")
    _, report, _ = command("mine.txt", "--json", source=source)
    assert verdicts(report) == [(1, "right"), (2, "error")]
    example = report["parts"][1]["counterexample"]
    assert example["got"] is None
    assert example["fault"]["message"].startswith("Línea 8: se pide una pos")


def test_a_missing_package_is_named(command):
    code, out, _ = command("mine.txt", source="import no_existe")
    assert code == 1 and "no encontramos el módulo «no_existe»" in out


def test_the_final_newline_is_named(command):
    source = "numbers = [*map(int, open(0).read().split('\\n'))]" + BODY
    _, report, _ = command("mine.txt", "--json", "--parte", "1", source=source)
    assert "salto de línea del final" in report["notes"][0]


def test_a_source_from_windows_runs(command):
    source = "\ufeff" + (HABITS["pasted"] + BODY).replace("\n", "\r\n")
    code, out, _ = command(source=source)
    assert code == 0 and "pegada en la línea 1" in out


def test_part_one_does_not_wait_for_a_long_part_two(command):
    write({"mine.txt": generate(2020, 15, 1)})
    source = find(2020, 15).program.replace("30_000_000", "10**12")
    words = "mine.txt", "--parte", "1", "--json"
    code, report, _ = command(*words, source=source, day="2020 15")
    assert (code, report["fault"]) == (0, None)


def test_an_input_that_we_refuse_gets_the_usual_message(command):
    write({"mine.txt": "1\nx\n"})
    assert command("mine.txt", source="") == command("mine.txt")
    code, report, _ = command("mine.txt", "--json", source="")
    assert (code, report["parts"][0]["error"]["line"]) == (1, 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--probar", "nada.py"], "«nada.py»: no existe"),
        (["--probar", "tools.py", "--orden", "x"], "no se puede usar con"),
        (["--probar", "tools.py", "--parte", "3"], "no tiene parte 3"),
        (["--probar", "tools.py", "--segundos", "0"], "un número positivo"),
        (["--segundos", "5"], "solo sirve con"),
        (["--orden", " "], "le falta su valor"),
        (["--orden", "./no-existe"], "No puedo ejecutar esa orden"),
    ],
)
def test_bad_usage(command, words, cause):
    code, out, err = command("mine.txt", *words)
    assert (code, out) == (2, "") and cause in err


def test_any_language_gets_the_hunt(command):
    count = "{d[$1-p]++; p=$1} END {print d[1] * d[3]}"
    write({"d.sh": f"sort -n \"$1\" </dev/null | awk '{count}'"})
    words = "mine.txt", "--json", "--parte", "1", "--orden", "sh d.sh"
    code, report, _ = command(*words)
    assert (code, verdicts(report)) == (1, [(1, "wrong")])
    assert len(report["parts"][0]["counterexample"]["input"]) < 20


@pytest.mark.parametrize(
    ("split", "verdict", "layout"),
    [(r"\r\n", "right", None), (r"\n", "wrong", "crlf")],
)
@pytest.mark.slow
def test_windows_line_breaks_reach_every_run(command, split, verdict, layout):
    write({"mine.txt": JOLTS.strip().replace("\n", "\r\n")})
    lines = f"open(0, 'rb').read().split(b'{split}')"
    source = f"numbers = [int(n) for n in {lines} if n.isdigit()]" + BODY
    _, report, _ = command("mine.txt", "--json", "--parte", "1", source=source)
    assert (verdicts(report), report["layout"]) == ([(1, verdict)], layout)


READ = "require('fs').readFileSync"
ORDERS = [
    ("cat", {}),
    ("cat {} </dev/null", {}),
    ("cat <mine.txt", {}),
    ("sh -c 'cat input.txt; rm input.txt; echo >mine.txt'", {}),
    ("sh d.sh", {"d.sh": 'cat "${1:?}"'}),
    ("sh d.sh", {"d.sh": '[ "$1" ] && cat $1 || echo "uso: dia10 ARCHIVO"'}),
    ("sh d.sh", {"d.sh": "cat ../datos/diez.dat"}),
    ("sh d.sh", {"d.sh": "n=real; cat x/${n}_10", "x/real_10": JOLTS}),
    ("sh '{home}/d.sh'", {"d.sh": 'cat "$(dirname "$0")/mine.txt"'}),
    ("sh ../d.sh", {"../d.sh": 'cat "{home}/../a.txt"', "../a.txt": "9"}),
    (
        "node src/d.js",
        {
            "src/d.js": "console.log(require('./input'))",
            "src/input.js": f"module.exports = '' + {READ}("
            "require('path').join(__dirname, require('name'), 'jolts.txt'))",
            "../node_modules/name/index.js": "module.exports = '.'",
        },
    ),
    ("node d.js", {"d.js": f"console.log({READ}('jolts', 'utf8'))"}),
    (
        f"{sys.executable} d.py",
        {"d.py": "import tools; print(*tools.numbers)"},
    ),
]


@pytest.mark.parametrize(("line", "files"), ORDERS, ids=range(len(ORDERS)))
def test_an_order_finds_the_input_and_alters_nothing(home, line, files):
    write({n: text.replace("{home}", str(home)) for n, text in files.items()})
    before = contents(home.parent)
    with scratch() as folder:
        line = line.replace("{home}", str(home))
        order = Order(find(2020, 10), line, folder, JOLTS)
        for text in "1\n4\n", "1\n2\n5\n":
            output, fault, _ = order(text, 60)
            assert (output.split(), fault) == (text.split(), None)
    assert contents(home.parent) == before and not folder.exists()


@pytest.mark.parametrize(
    ("line", "kind", "name"),
    [
        ("echo 5; echo 'a TypeError' >&2; exit 3", "crash", "3, TypeError"),
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("yes", "flood", ""),
        (f"{sys.executable} -c 'bytes(5 * 2**30)'", "memory", "MemoryError"),
    ],
    ids=range(4),
)
def test_an_order_that_fails_is_told_apart(line, kind, name):
    with scratch() as folder:
        fault = Order(find(2020, 10), line + " # {}", folder, None)("1", 60)[1]
    assert fault.kind == kind and fault.name.endswith(name)


def is_gone(pid):
    for _ in range(200):
        state = subprocess.run(
            ["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True
        )
        if state.stdout.strip()[:1] in ("", "Z"):
            return True
        sleep(0.05)
    return False


def family(pids):
    """An order with a child, and another that leaves the process group."""
    return (
        f"sleep 99 & a=$!; {sys.executable} -c 'import os, time; os.setsid(); "
        f"print(os.getpid(), flush=True); time.sleep(99)' | "
        f"(read b; echo $a $b >{pids}.new; mv {pids}.new {pids}; sleep 99)"
    )


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_process_and_no_folder(tmp_path, stop):
    pids, temporary = tmp_path / "pids", tmp_path / "tmp"
    temporary.mkdir()
    with subprocess.Popen(
        [
            *(sys.executable, "-m", "pasoapaso", "2020", "10", "-"),
            *("--orden", family(pids), "--segundos", "99"),
        ],
        env=os.environ
        | {"PYTHONPATH": str(ROOT / "pysrc"), "TMPDIR": str(temporary)},
        stdin=Path("mine.txt").open(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not pids.exists() and process.poll() is None:
            sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert [is_gone(pid) for pid in pids.read_text().split()] == [True, True]
    assert not any(temporary.iterdir())


def test_a_slow_order_is_ended_with_its_children():
    with scratch() as folder:
        run = Order(find(2020, 10), "sleep 99 & echo $!; wait", folder, None)
        output, fault, _ = run("1", 0.5)
    assert fault.kind == "slow" and is_gone(output.strip())


def test_a_program_that_ends_while_its_fault_is_noted_is_still_judged(command):
    # As when it finishes in the instant that its time runs out.
    ending = "import marshal, os\nmarshal.dump = lambda *_: os._exit(0)\n1 / 0"
    code, found, _ = command("mine.txt", "--json", source=NAMED + BODY + ending)
    assert [entry["verdict"] for entry in found["parts"]] == ["right", "right"]
    assert code == 0
