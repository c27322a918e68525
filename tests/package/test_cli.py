"""The `pasoapaso` command, in this process and as a process of its own."""

import doctest
import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest

from pasoapaso import (
    __version__,
    caveats,
    generate,
    progress,
    puzzles,
    solve,
    terminal,
)
from pasoapaso.catalog import find
from pasoapaso.cli import main
from support.cases import ROOT

ROOM = "LLL\nLLL\nLLL\n"
RESTLESS = ".LL.\nLLLL\nLLLL\n.LL.\n"
BOTH = "Parte 1: 4\nParte 2: 4\n"
COMMAND = [sys.executable, "-m", "pasoapaso"]
ENV = os.environ | {"PYTHONPATH": str(ROOT / "pysrc"), "PYTHONUTF8": "1"}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Status, output and errors of a command line; the file `in` is `text`."""
    monkeypatch.chdir(tmp_path)

    def run(line, text=ROOM, encoding="utf-8"):
        (tmp_path / "in").write_bytes(text.encode(encoding))
        return main(line.split()), *capsys.readouterr()

    return run


@pytest.fixture
def replace_part1(monkeypatch):
    solution, costs = map(find(2020, 11).module, ["solution", "costs"])
    monkeypatch.setattr(costs, "part1", lambda room: None)
    return lambda function: monkeypatch.setattr(solution, "part1", function)


def spawn(line, env=ENV, **streams):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([*COMMAND, *line.split()], env=env, **pipes)


def test_both_parts_are_printed(run):
    assert run("2020 11 in") == (0, BOTH, "")
    assert run("2020 11 in", ROOM.replace("\n", "\r\n"), "utf-8-sig")[1] == BOTH


def test_one_part_is_printed_bare_and_options_go_anywhere(run):
    assert run("2020 11 --parte 2 in -p tolerance=9") == (0, "9\n", "")


def test_a_parameter_goes_only_to_the_parts_that_have_it(run, replace_part1):
    replace_part1(lambda room: 0)
    assert run("2020 11 in -p tolerance=9")[1] == "Parte 1: 0\nParte 2: 9\n"
    assert run("2020 11 in -p tolerance=9 --parte 1")[0] == 2


def test_a_part_with_no_solution_does_not_hide_the_other(run):
    status, out, err = run("2020 11 in", RESTLESS)
    assert (status, out) == (1, "Parte 2: 8\n")
    assert err.startswith("Parte 1: La sala no se calma")


def test_a_bug_is_owned_and_does_not_hide_the_other_part(run, replace_part1):
    replace_part1(lambda room: 1 // 0)
    status, out, err = run("2020 11 in")
    assert (status, out) == (1, "Parte 2: 4\n")
    assert "fallo nuestro" in err and "ZeroDivisionError" in err


def test_an_answer_of_thousands_of_digits_is_whole(run, replace_part1):
    replace_part1(lambda room: 10**9000)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    try:
        assert run("2020 11 in --parte 1")[1] == "1" + "0" * 9000 + "\n"
    finally:
        sys.set_int_max_str_digits(0)


def test_a_drawing_starts_on_its_own_line(run, replace_part1):
    replace_part1(lambda room: "#.\n.#")
    assert run("2020 11 in")[1].startswith("Parte 1:\n#.\n.#\n")


def test_bad_input_is_reported_once(run):
    status, out, err = run("2020 11 in", "\nLL\nL?\n")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("Línea 3, columna 2: ")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_read_as_powershell_writes_it(run, encoding):
    text = "\ufeff" + ROOM.replace("\n", "\r\n")
    assert run("2020 11 in", text, encoding) == (0, BOTH, "")


def test_a_file_that_is_not_unicode_is_named(run):
    status, _, err = run("2020 11 in", "LL\u00a0\n", "latin-1")
    assert status == 1 and "UTF-8" in err


def test_an_endless_file_is_not_read_to_its_end(run):
    status, _, err = run("2020 11 /dev/zero")
    assert status == 1 and "límite" in err


def test_another_days_input_is_named(run):
    status, _, err = run("2020 12 in", generate(2020, 11))
    assert status == 1 and "«pasoapaso 2020 11»" in err
    report = json.loads(run("2020 12 in --json", generate(2020, 11))[1])
    assert report["other_day"] == {"year": 2020, "day": 11}


def test_a_suspect_input_gets_its_answer_and_a_warning(run):
    half = "\n".join(map(str, range(1000, 2000)))
    status, out, err = run("2021 1 in --parte 1", half)
    assert (status, out) == (0, "999\n")
    assert "tiene 1000 líneas; las de verdad, 2000" in err
    _, out, err = run("2021 1 in --json", half)
    (warning,) = json.loads(out)["warnings"]
    assert err == f"Aviso: {warning}\n"


def test_a_solvers_caveat_is_a_warning(run, replace_part1):
    replace_part1(lambda _: caveats.warn("También vale 8.") or 9)
    status, out, err = run("2020 11 in --json")
    assert (status, err) == (0, "Aviso: También vale 8.\n")
    assert json.loads(out)["warnings"] == ["También vale 8."]


def test_json_holds_answers_and_errors(run):
    status, out, err = run("2020 11 in --json", RESTLESS)
    first, second = json.loads(out)["parts"]
    assert (status, err, first["error"]["kind"]) == (1, "", "unsolvable")
    assert second == {"part": 2, "params": {"tolerance": 5}, "answer": "8"}
    error = json.loads(run("2020 11 in --json", "L?")[1])["parts"][1]["error"]
    assert (error["kind"], error["line"], error["column"]) == ("input", 1, 2)


def test_days_are_listed(run):
    assert "2020 11  La sala de espera\n" in run("--dias 2020")[1]
    listed = json.loads(run("--dias --json")[1])
    assert [day["title"] for day in listed] == [p.title for p in puzzles()]


def test_an_input_is_generated(run):
    out = run("2020 11 --generar --semilla 0 --tamaño 5")[1]
    assert out == generate(2020, 11, seed=0, size=5)


def test_help_is_in_spanish(run):
    assert run("--version") == (0, f"pasoapaso {__version__}\n", "")
    status, out, _ = run("--help")
    assert status == 0 and out.startswith("uso: pasoapaso")
    assert not any(word in out for word in ("usage", "options", "show", "exit"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Hacen falta el año y el día"),
        ("2020 once", "número entero, pero pone «once»"),
        ("2020 26 in", "No tenemos el día 26"),
        ("2020 11 in more", "No entiendo «more»"),
        ("2020 11 in --part 1", "No entiendo «--part 1»"),
        ("2020 11 in --parte", "A --parte le falta su valor"),
        ("2020 11 in --parte 0", "no tiene parte 0"),
        ("2020 11 in --json=1", "--json no lleva valor"),
        ("2020 11 in -p tolerance", "NOMBRE=VALOR"),
        ("2020 11 in -p tolerance=0", "entre 1 y 9"),
        ("2020 11 in -p day=3", "solo tiene tolerance"),
        ("2020 11 in --semilla 0", "solo sirven con --generar"),
        ("2020 11 in --generar", "no se puede usar con un archivo"),
        ("2020 11 --generar --tamano 0", "tamaño (filas)"),
        ("--dias 1999", "ningún día de 1999"),
        ("2020 11 missing", "«missing»: no existe"),
        ("2020 11 .", "es una carpeta"),
    ],
)
def test_bad_usage_is_explained_in_spanish(run, line, cause):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(
    run, replace_part1, monkeypatch, on_terminal
):
    replace_part1(lambda room: progress.report(1, 2))
    monkeypatch.setattr(terminal, "SECONDS_BEFORE_BAR", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    bar = "Parte 1 [##########..........]  50 %"
    drawn_and_erased = f"\r{bar}\r{' ' * len(bar)}\r"
    assert run("2020 11 in --parte 1")[2] == drawn_and_erased * on_terminal


@pytest.mark.parametrize("line", ["2020 11", "2020 11 -"])
def test_standard_input_is_read(line):
    done = spawn(line, input=ROOM.encode())
    assert (done.returncode, done.stdout.decode()) == (0, BOTH)


def test_an_ascii_terminal_still_gets_the_help():
    done = spawn("--help", ENV | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("line", ["2020 11 --generar", "--dias", "--help"])
def test_a_broken_pipe_is_silent(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn(line, ENV | {"PYTHONUNBUFFERED": ""}, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_at_the_prompt_leaves_no_traceback():
    keyboard, tty = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, "2020", "11"],
        env=ENV,
        stdin=tty,
        stderr=subprocess.PIPE,
        # A suite run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert b"Ctrl-D" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b"Interrumpido.\n"
    os.close(keyboard)
    os.close(tty)
    assert process.returncode == 130


def test_the_python_sessions_of_the_guide_are_true():
    guide = (ROOT / "docs/terminal.md").read_text(encoding="utf-8")
    sessions = "".join(re.findall(r"```pycon\n(.*?)```", guide, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, "guide", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted and not results.failed


def test_the_guides_recipes_hand_out_inputs_and_mark_a_class(tmp_path):
    guide = (ROOT / "docs/terminal.md").read_text(encoding="utf-8")
    section = guide.split("## En clase")[1].split("\n## ")[0]
    hand_out, *marking = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)

    def shell(script):
        command = f'pasoapaso() {{ "{sys.executable}" -m pasoapaso "$@"; }}\n'
        order = "sh", "-c", command + script.replace("seq 30", "seq 3")
        return subprocess.check_output(order, cwd=tmp_path, env=ENV, text=True)

    shell(hand_out)
    assert len({f.read_text() for f in (tmp_path / "entradas").iterdir()}) == 3
    right = solve(2020, 10, 1, generate(2020, 10, 1))
    (tmp_path / "respuestas.csv").write_text(f"1, {right}\r\n2,7\r\n")
    program = find(2020, 10).program
    (tmp_path / "entregas").mkdir()
    (tmp_path / "entregas/1.py").write_text(program)
    slip = program.replace("in pairwise(chain)", "in pairwise(chain[:-1])")
    (tmp_path / "entregas/2.py").write_text(slip)
    assert list(map(shell, marking)) == ["2,7\n", "1 bien\n2 mal\n"]
    assert "También falla" in (tmp_path / "entregas/2.informe.txt").read_text()
