"""Cada mono se calcula una vez, sin recursión; luego se baja hasta `humn`.

Deshacer las cuentas pide que un solo camino lleve hasta él, y que cada paso
tenga un único resultado entero. Se comprueban las dos cosas.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution, TooLarge
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import number
from pasoapaso.y2022.day21.program import OPERATIONS, Jobs, undo

NAME = "([a-z]{1,8})"
LINE = rf"{NAME}: +(?:(-?\d+)|{NAME} +([-+*/]) +{NAME})"
FORM = "algo como «gato: 7» o «lobo: gato + pato»"
HUGE = 10**MAX_DIGITS


def parse(text: str) -> Jobs:
    """Los monos de los que depende `root`, tras aquellos a los que esperan."""
    jobs: Jobs = {}
    lines = parsing.lines(text)
    for line in lines:
        name, value, *job = line.fields(LINE, FORM)
        if name in jobs:
            raise line.error(f"ya había un mono llamado {name}.")
        if name == "humn" and not value:
            raise line.error("humn eres tú, y lo tuyo es un número.")
        jobs[name] = [value] if value else job
    for line, job in zip(lines, jobs.values(), strict=True):
        if len(job) > 1 and not (job[0] in jobs and job[2] in jobs):
            absent = job[2] if job[0] in jobs else job[0]
            raise line.error(f"falta el mono {absent}. ¿Has copiado todo?")
    if "root" not in jobs:
        raise InputError("falta el mono root. ¿Has copiado todo?")
    return _ordered(jobs)


def _ordered(jobs: Jobs) -> Jobs:
    done: Jobs = {}
    stack, waiting = ["root"], set()
    while stack:
        job = jobs[name := stack.pop()]
        if len(job) == 1 or (job[0] in done and job[2] in done):
            done[name] = job
        elif name in waiting:
            raise InputError(f"el mono {name} acaba esperándose a sí mismo.")
        else:
            waiting.add(name)
            stack += name, job[2], job[0]
    return done


def shouts(jobs: Jobs, names: Iterable[str]) -> dict[str, int]:
    """Lo que grita cada uno de esos monos, que vienen en orden."""
    heard: dict[str, int] = {}
    for name in names:
        if len(job := jobs[name]) == 1:
            heard[name] = int(job[0])
            continue
        a, sign, b = heard[job[0]], job[1], heard[job[2]]
        if sign == "/" and not b:
            raise NoSolution(f"El mono {name} tendría que dividir entre cero.")
        if sign == "/" and a % b:
            caveats.warn(
                "Alguna división no es exacta, y en el puzle lo son todas. "
                "Redondeamos hacia abajo."
            )
        heard[name] = _bounded(OPERATIONS[sign](a, b), name)
    return heard


def _bounded(value: int, name: str) -> int:
    if not -HUGE < value < HUGE:
        raise TooLarge(f"el número de {name} pasa de {MAX_DIGITS} cifras.")
    return value


def part1(jobs: Jobs) -> int:
    """Lo que grita `root`."""
    return shouts(jobs, jobs)["root"]


def unaffected(jobs: Jobs) -> dict[str, int]:
    """Lo que gritan los monos que no dependen de `humn`."""
    if "humn" not in jobs:
        raise NoSolution("El mono root no depende de humn.")
    mine = {"humn"}
    for name, job in jobs.items():
        if not mine.isdisjoint(job):
            mine.add(name)
    return shouts(jobs, (name for name in jobs if name not in mine))


class Step(NamedTuple):
    """Para que `name` grite `goal`, `child` tiene que gritar `needed`."""

    name: str
    sign: str
    goal: int
    known: int
    is_left: bool
    child: str
    needed: int


def descent(jobs: Jobs, heard: dict[str, int]) -> Iterator[Step]:
    """Las cuentas deshechas, de `root` a `humn`."""
    name, goal = "root", 0
    while name != "humn":
        left, sign, right = jobs[name]
        sign = "-" if name == "root" else sign
        is_left = left not in heard
        child, other = (left, right) if is_left else (right, left)
        if other not in heard:
            raise InputError(
                f"los dos operandos de {name} dependen de humn. En el puzle no "
                "pasa, y así no sabemos deshacer la cuenta."
            )
        _check(name, sign, goal, heard[other], is_left)
        needed = _bounded(undo(sign, goal, heard[other], is_left), child)
        yield Step(name, sign, goal, heard[other], is_left, child, needed)
        name, goal = child, needed


def _check(name: str, sign: str, goal: int, known: int, is_left: bool) -> None:
    if sign in "+-" or (sign == "/" and is_left and known):
        return
    if not known:
        raise NoSolution(
            f"El mono {name} multiplica o divide con un cero, y esa cuenta no "
            "se puede deshacer."
        )
    above, below = (goal, known) if sign == "*" else (known, goal)
    if not below or above % below:
        raise NoSolution(
            f"El mono {name} tendría que gritar {number(goal)}, y no hay "
            "ningún entero con el que su cuenta dé eso exactamente."
        )


def part2(jobs: Jobs) -> int:
    """Lo que ha de gritar `humn` para que a `root` le lleguen dos iguales."""
    *_, step = descent(jobs, unaffected(jobs))
    return step.needed
