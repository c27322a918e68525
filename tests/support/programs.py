"""Runs a program's text as a reader would: with nothing of ours in reach."""

import subprocess
import sys


def run(folder, program, text, argument=None):
    (folder / "programa.py").write_text(program, "utf-8")
    (folder / (argument or "entrada.txt")).write_bytes(text.encode())
    command = [sys.executable, "-I", "-S", "programa.py"]
    command += [argument] if argument else []
    return subprocess.check_output(command, cwd=folder, text=True)


def printed(answers):
    """What it should print. A picture starts on a line of its own."""
    return "".join(
        f"Parte {part}:{chr(10) if chr(10) in str(answer) else ' '}{answer}\n"
        for part, answer in sorted(answers.items())
    )
