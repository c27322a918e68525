"""El rastro del programa, las líneas que llevan al final y el puente."""

from functools import partial

from pasoapaso.scenes import Frame, Frames, Key, Role, budget, thin, titled
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day08 import solution
from pasoapaso.y2020.day08.panels import (
    EXIT,
    RUN,
    Moment,
    draw,
    spelled,
    successor,
)
from pasoapaso.y2020.day08.solution import SWAP, Program, detours, exits, run

MOST_CELLS = 1_000_000  # Entre todos los fotogramas de una fase.


def part1(program: Program) -> Frames:
    """El puntero deja un rastro, hasta que lo pisa."""
    trail, end, final = run(program)
    path = list(trail)
    for step, at in thin(path, budget(300, len(program), MOST_CELLS)):
        target = successor(program, at)
        total = trail[path[step + 1]] if step + 1 < len(path) else final
        moment = Moment(dict.fromkeys(path[:step], RUN), at, target)
        yield Frame(
            f"Paso {number(step + 1)}: «{spelled(program, at)}» lleva de la "
            f"posición {number(at)} a la {number(target)}. "
            f"Acumulador: {number(total)}.",
            draw(program, moment),
            stats={"Paso": step + 1, "Posición": at, "Acumulador": total},
            step=step + 1,
            state=partial(_trace, program, step + 1),
        )
    answer = solution.part1(program)
    yield Frame(
        f"La posición {number(end)} ya se ejecutó en el paso "
        f"{number(path.index(end) + 1)}: es un bucle. Paramos con el "
        f"acumulador en {number(answer)}.",
        draw(program, Moment(dict.fromkeys(path, RUN), end, end)),
        stats={"Paso": len(path) + 1, "Posición": end, "Acumulador": answer},
        step=len(path) + 1,
        state=partial(_trace, program, len(path)),
        answer=answer,
    )


def part2(program: Program) -> Frames:
    """Desde el final hacia atrás; luego, un desvío que caiga en esa zona."""
    trail, _, _ = run(program)
    remaining = exits(program)
    known = dict.fromkeys(trail, RUN)
    yield from _backwards(program, known, remaining)
    answer = solution.part2(program)
    known |= dict.fromkeys(remaining, EXIT)
    options = list(detours(program, trail))
    good = next(n for n, each in enumerate(options) if each.target in remaining)
    most = budget(120, len(program), MOST_CELLS)
    for tried, (at, target) in thin(options[: good + 1], most):
        caption = (
            f"Si «{spelled(program, at)}» fuera un «{SWAP[program[at][0]]}», "
            f"de la posición {number(at)} iríamos a la {number(target)}"
        )
        if tried < good:
            caption += ", que no lleva al final."
        else:
            caption += (
                f", ¡que lleva al final! Traíamos {number(trail[at])} y faltan "
                f"por sumar {number(remaining[target])}. "
                f"Total: {number(answer)}."
            )
        role: Role = "active" if tried == good else "bad"
        yield Frame(
            caption,
            draw(program, Moment(known, at, target, role)),
            stats={"Fase": "Desvío", "Posición": at, "Destino": target},
            step=len(remaining) + tried,
            state=partial(_patched, program, at),
            answer=answer if tried == good else None,
        )


def _backwards(
    program: Program, known: dict[int, Key], remaining: dict[int, int]
) -> Frames:
    order = list(remaining)
    for done, at in thin(order, budget(60, len(program), MOST_CELLS)):
        target = successor(program, at) if done else at
        caption = "Con el rastro ya marcado, empezamos por el final."
        if done:
            caption = (
                f"La posición {number(at)} lleva a la {number(target)}, así "
                f"que también acaba, sumando {number(remaining[at])}. "
                f"Ya hay {count(done, 'línea')} con salida."
            )
        marked = known | dict.fromkeys(order[: done + 1], EXIT)
        yield Frame(
            caption,
            draw(program, Moment(marked, at, target)),
            stats={"Fase": "Salida", "Posición": at, "Destino": target},
            step=done,
            state=partial(_exits, remaining, done + 1),
        )


def _trace(program: Program, steps: int) -> str:
    trail, _, final = run(program)
    totals = [*trail.values(), final][1 : steps + 1]
    lines = (
        f"{at}: {_line(*program[at])} | {total}"
        for at, total in zip(trail, totals, strict=False)
    )
    return titled(
        "Posición (desde 0), instrucción y acumulador tras ella", lines
    )


def _exits(remaining: dict[int, int], found: int) -> str:
    known = sorted(list(remaining.items())[:found])
    return titled(
        "Posiciones (desde 0) que llevan al final, y lo que suman hasta él",
        (f"{at}: {gain}" for at, gain in known),
    )


def _patched(program: Program, changed: int) -> str:
    return "\n".join(
        _line(SWAP[operation] if at == changed else operation, argument)
        for at, (operation, argument) in enumerate(program)
    )


def _line(operation: str, argument: int) -> str:
    return f"{operation} {argument:+}"
