"""Runs a program's text as a reader would: with nothing of ours in reach."""

import re
import subprocess
import sys

from pasoapaso import letters

PICTURE = re.compile(r"(\n?)((?:[#.]+\n){5}[#.]+)")


def run(folder, program, text, argument=None):
    (folder / "programa.py").write_text(program, "utf-8")
    (folder / (argument or "entrada.txt")).write_bytes(text.encode())
    command = [sys.executable, "-I", "-S", "programa.py"]
    command += [argument] if argument else []
    return spelled(subprocess.check_output(command, cwd=folder, text=True))


def spelled(output):
    """As a reader takes it: a picture of letters is those letters."""

    def spell(picture):
        word = letters.read(picture[2].split())
        return " " * len(picture[1]) + word if word else picture[0]

    return PICTURE.sub(spell, str(output))


def printed(answers):
    """What it should print. A picture starts on a line of its own."""
    return "".join(
        f"Parte {part}:{chr(10) if chr(10) in str(answer) else ' '}{answer}\n"
        for part, answer in sorted(answers.items())
    )
