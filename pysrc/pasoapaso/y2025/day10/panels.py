"""El cableado de una máquina, y lo que va faltando en sus contadores."""

from functools import partial
from string import ascii_uppercase

from pasoapaso.scenes import Explanation, Grid, Key, Role, number_label, window
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2025.day10.solution import Machine, Mask

MOST_LEVELS = 10
BLANK, IDLE, PRESSED, UNMET, MET, DARK, LIT = range(7)
WIRES = [Key("", "empty"), Key("Sin pulsar", "muted"), Key("Pulsado", "strong")]
COUNTERS = [*WIRES, Key("Le falta", "pending"), Key("Justo", "good")]
LIGHTS = [*WIRES, *[Key("", "empty")] * 2, Key("", "plain", ".")]
LIGHTS += [Key("Encendida", "active", "#")]
PARITIES = [Key("", "empty"), Key("Par", "soft"), Key("Impar", "active")]

# Lo que falta en cada contador, y el acorde que se le resta.
Step = tuple[list[int], Mask]


def letters(chord: Mask) -> str:
    """Los botones se llaman A, B, C…, por orden de aparición."""
    return "".join(n for at, n in enumerate(ascii_uppercase) if chord >> at & 1)


def named(chord: Mask) -> str:
    """«A, C y D»."""
    names = letters(chord)
    return listing(names, "e" if names[-1:] == "I" else "y") or "ningún botón"


def totals(machine: Machine, presses: list[int]) -> list[int]:
    """Cuántos toques recibe cada posición."""
    sums = [0] * len(machine.targets)
    for times, wires in zip(presses, machine.buttons, strict=True):
        for at in wires:
            sums[at] += times
    return sums


def board(machine: Machine, presses: list[int], part: int, title: str) -> Grid:
    """Una suma en columnas: un botón por fila y, debajo, lo que resulta."""
    sums = totals(machine, presses)
    cells, labels = bytearray(), []
    for times, wires in zip(presses, machine.buttons, strict=True):
        byte, label = (
            (PRESSED, number_label(times, 4)) if times else (IDLE, "·")
        )
        cells += bytes(byte * (at in wires) for at in range(len(sums)))
        labels += [label * (at in wires) for at in range(len(sums))]
    if part == 1:
        cells += bytes(LIT if total % 2 else DARK for total in sums)
        labels += [".#"[total % 2] for total in sums]
    else:
        pairs = zip(sums, machine.targets, strict=True)
        cells += bytes(MET if total == goal else UNMET for total, goal in pairs)
        labels += [number_label(total, 4) for total in sums]
    return Grid(
        len(sums),
        bytes(cells),
        LIGHTS if part == 1 else COUNTERS,
        title,
        labels=labels,
        columns=[str(at) for at in range(len(sums))],
        rows=[*ascii_uppercase[: len(presses)], "Luz" if part == 1 else "Suma"],
        explain=partial(_why_wire, machine, presses, part),
    )


def _why_wire(
    machine: Machine, presses: list[int], part: int, x: int, y: int
) -> Explanation:
    if y < len(presses):
        wires, times = machine.buttons[y], count(presses[y], "vez", "veces")
        places = "las posiciones" if len(wires) > 1 else "la posición"
        return Explanation(
            f"El botón {ascii_uppercase[y]} toca {places} {listing(wires)}. "
            + (f"Se pulsa {times}." if presses[y] else "No se pulsa."),
            [(at, y, "ink") for at in wires],
        )
    rows = [b for b, wires in enumerate(machine.buttons) if x in wires]
    rows = [row for row in rows if presses[row]]
    shares = listing(
        f"{number(presses[b])} de {ascii_uppercase[b]}" for b in rows
    )
    total = sum(presses[row] for row in rows)
    text = f"La posición {x} recibe {count(total, 'toque')}"
    text += f": {shares}. " if rows else ". "
    if part == 2:
        text += f"Su objetivo es {number(machine.targets[x])}."
    else:
        text += "Impar: encendida." if total % 2 else "Par: apagada."
    return Explanation(text, [(x, row, "ink") for row in rows])


def ladder(steps: list[Step], done: int) -> Grid:
    """Lo que falta tras cada división, hasta la número `done`."""
    shown = window(len(steps), done, MOST_LEVELS)
    width = len(steps[0][0])
    values = [v for at in shown if at <= done for v in steps[at][0]]
    blanks = width * len(shown) - len(values)

    def why(x: int, y: int) -> Explanation:
        if (at := shown[y]) > done:
            return Explanation("Aún no hemos llegado a esta división.")
        if at == len(steps) - 1:
            return Explanation("Ya no falta nada.")
        missing, half = steps[at][0][x], steps[at + 1][0][x]
        below: list[tuple[int, int, Role]] = [(x, y + 1, "ink")]
        return Explanation(
            f"Al contador {x} le queda por subir {number(missing)}. Con "
            f"{named(steps[at][1])} sube {missing - 2 * half}, y la mitad del "
            f"resto es {number(half)}.",
            below if at + 1 in shown else [],
        )

    return Grid(
        width,
        bytes(1 + value % 2 for value in values) + bytes(blanks),
        PARITIES,
        "Lo que falta",
        labels=[number_label(value, 4) for value in values] + [""] * blanks,
        columns=[str(at) for at in range(width)],
        rows=[f"÷{number_label(1 << at)}" if at else "Meta" for at in shown],
        explain=why,
    )
