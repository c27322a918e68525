"""Los monos: un árbol de cuentas que se hace subiendo y se deshace bajando."""

import sys
from operator import add, floordiv, mul, sub
from pathlib import Path

Jobs = dict[str, list[str]]  # De cada mono: ["7"], o ["gato", "+", "pato"].


def parse(text: str) -> Jobs:
    lines = (line.replace(":", "").split() for line in text.splitlines())
    return {name: job for name, *job in lines}


OPERATIONS = {"+": add, "-": sub, "*": mul, "/": floordiv}


def shout(jobs: Jobs, name: str) -> int:
    """El número que grita ese mono."""
    if len(jobs[name]) == 1:
        return int(jobs[name][0])
    left, sign, right = jobs[name]
    return int(OPERATIONS[sign](shout(jobs, left), shout(jobs, right)))


def part1(jobs: Jobs) -> int:
    return shout(jobs, "root")


def needs_you(jobs: Jobs, name: str) -> bool:
    """Si su número depende del tuyo."""
    if len(jobs[name]) == 1:
        return name == "humn"
    left, _, right = jobs[name]
    return needs_you(jobs, left) or needs_you(jobs, right)


def undo(sign: str, goal: int, known: int, is_left: bool) -> int:
    """El operando que falta para que la cuenta dé `goal`."""
    if sign == "+":
        return goal - known
    if sign == "*":
        return goal // known
    if sign == "-":
        return goal + known if is_left else known - goal
    return goal * known if is_left else known // goal


def part2(jobs: Jobs) -> int:
    name, goal = "root", 0
    while name != "humn":
        left, sign, right = jobs[name]
        sign = "-" if name == "root" else sign
        is_left = needs_you(jobs, left)
        name, other = (left, right) if is_left else (right, left)
        goal = undo(sign, goal, shout(jobs, other), is_left)
    return goal


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    jobs = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(jobs))
    print("Parte 2:", part2(jobs))
