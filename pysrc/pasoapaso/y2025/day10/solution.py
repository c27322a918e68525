"""Los botones que se pulsan un número impar de veces fijan la paridad.

Quitados esos, lo que falta es el doble de un problema igual. Los acordes de
una paridad salen de una eliminación con XOR, sin probarlos todos, y los
contadores de una máquina viajan juntos en un entero.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.limits import PATIENCE, Meter, afford
from pasoapaso.spanish import count, quote

MOST = 20  # Luces o botones de una máquina. Las de verdad no pasan de 13.
BYTES_PER_TRY = 200
BUTTON = re.compile(r"\((\d\d?(?:,\d\d?)*)\)")


class Machine(NamedTuple):
    """Una línea de la entrada."""

    lights: list[int]  # Un 1 en las que hay que encender.
    buttons: list[list[int]]  # Las posiciones que toca cada uno.
    targets: list[int]


def parse(text: str) -> list[Machine]:
    """Las máquinas, una por línea."""
    return [_machine(line) for line in parsing.lines(text)]


def _machine(line: parsing.Line) -> Machine:
    pattern, words, numbers = line.fields(
        r"\[([.#]+)\]\s+(\(.*\))\s+\{(\d+(?:,\d+)*)\}",
        "luces, botones y objetivos, como «[#.#] (0,2) (1) {4,7,4}»",
    )
    size = len(pattern)
    buttons = [_button(line, word, size) for word in words.split()]
    if max(size, len(buttons)) > MOST:
        reason = f"solo admitimos {MOST} luces y otros tantos botones."
        raise TooLarge(reason, line.number)
    targets = list(map(int, numbers.split(",")))
    if len(targets) != size:
        raise line.error(
            f"hay {count(size, 'luz', 'luces')} y "
            f"{count(len(targets), 'objetivo')}, y debería haber uno por luz."
        )
    return Machine([int(light == "#") for light in pattern], buttons, targets)


def _button(line: parsing.Line, word: str, size: int) -> list[int]:
    if match := BUTTON.fullmatch(word):
        wires = list(map(int, match[1].split(",")))
        if max(wires) >= size:
            fault = f"toca la posición {max(wires)}; la última es la {size - 1}"
        elif len(set(wires)) < len(wires):
            fault = "repite una posición"
        else:
            return wires
    else:
        fault = "no es una lista de posiciones, como «(0,2)»"
    column = line.text.index(word) + 1
    raise line.error(f"el botón {quote(word)} {fault}.", column)


Mask = int  # Un conjunto de luces o de botones, con un bit por cada uno.
Pivot = tuple[Mask, Mask]  # Unas luces, y un acorde que las enciende.


def simplify(lights: Mask, pivots: list[Pivot]) -> tuple[Mask, Mask]:
    """Las luces que los pivotes no logran apagar, y el acorde que usan."""
    chord = 0
    for lit, recipe in pivots:
        if lights ^ lit < lights:  # La luz más alta del pivote está encendida.
            lights ^= lit
            chord ^= recipe
    return lights, chord


def eliminate(buttons: list[Mask]) -> tuple[list[Pivot], list[Mask]]:
    """Los pivotes, y todos los acordes que dejan las luces como estaban."""
    pivots: list[Pivot] = []
    mute = [0]
    for at, button in enumerate(buttons):
        lights, chord = simplify(button, pivots)
        chord ^= 1 << at
        if lights:
            pivots.append((lights, chord))
        else:
            mute += [other ^ chord for other in mute]
    return pivots, mute


def matching(lights: Mask, pivots: list[Pivot], mute: list[Mask]) -> list[Mask]:
    """Todos los acordes que encienden justo esas luces."""
    left, chord = simplify(lights, pivots)
    return [] if left else [chord ^ other for other in mute]


def lightings(machine: Machine) -> list[Mask]:
    """Los acordes que dan el dibujo de la máquina."""
    buttons = [sum([1 << at for at in wires]) for wires in machine.buttons]
    return matching(pack(machine.lights, 1), *eliminate(buttons))


Packed = int  # Un número por posición, cada uno en su tramo de bits.
Level = dict[Packed, int]  # Lo que puede faltar, y lo menos que ha costado.


def pack(values: list[int], width: int) -> Packed:
    """Los números, en tramos de `width` bits."""
    return sum([value << width * at for at, value in enumerate(values)])


class Console(NamedTuple):
    """Una máquina, con los contadores empaquetados."""

    targets: Packed
    width: int
    ones: Packed  # El bit más bajo de cada tramo.
    choices: int  # Cuántos acordes tiene cada paridad que tiene alguno.
    # Los acordes de una paridad, cada uno con lo que suma a los contadores.
    moves: Callable[[Packed], list[tuple[Mask, Packed]]]


def prepare(machine: Machine) -> Console:
    """En cada tramo caben el objetivo o lo que suma un acorde, y un testigo."""
    width = max(*machine.targets, MOST).bit_length() + 1
    units = [1 << width * at for at in range(len(machine.targets))]
    buttons = [sum([units[at] for at in wires]) for wires in machine.buttons]
    pivots, mute = eliminate(buttons)
    # Dos tablas pequeñas, una por mitad, dan la suma de cualquier acorde.
    half = len(buttons) // 2
    low, high = _sums(buttons[:half]), _sums(buttons[half:])
    mask = len(low) - 1

    @cache
    def moves(odd: Packed) -> list[tuple[Mask, Packed]]:
        chords = matching(odd, pivots, mute)
        return [(c, low[c & mask] + high[c >> half]) for c in chords]

    targets = pack(machine.targets, width)
    return Console(targets, width, sum(units), len(mute), moves)


def _sums(buttons: list[Packed]) -> list[Packed]:
    sums = [0]
    for button in buttons:
        sums += [other + button for other in sums]
    return sums


def levels(console: Console) -> Iterator[Level]:
    """Todo lo que puede faltar al empezar, y tras cada división entre dos."""
    ones, moves = console.ones, console.moves
    guards = ones << console.width - 1
    level, worth = {console.targets: 0}, 1
    yield level
    while any(level):
        following: Level = {}
        for missing, spent in level.items():
            for chord, sums in moves(missing & ones):
                if not (left := missing - sums) & guards:
                    half, cost = left >> 1, spent + worth * chord.bit_count()
                    if half not in following or cost < following[half]:
                        following[half] = cost
        level, worth = following, 2 * worth
        yield level


def meter(machines: list[Machine]) -> Meter:
    """Cuenta los acordes que se prueban entre todas las máquinas."""
    return Meter(
        "estas máquinas tienen demasiados botones que se sustituyen unos a "
        "otros, y no podemos probar tantas combinaciones.",
        budget=PATIENCE // 2,
        usual=250 * len(machines),
    )


def lightest(machine: Machine, number: int, work: Meter) -> Mask:
    """El acorde más corto que da el dibujo de la máquina con ese número."""
    chords = lightings(machine)
    work.spend(len(chords))
    if not chords:
        raise NoSolution(
            f"No hay forma de encender el dibujo de la máquina {number}."
        )
    return min(chords, key=int.bit_count)


def descent(console: Console, number: int, work: Meter) -> list[Level]:
    """Los niveles de la máquina con ese número. En el último no falta nada."""
    found, tries, task = [], 0, f"Ajustar la máquina {number}"
    for level in levels(console):
        found.append(level)
        tries += len(level) * console.choices
        afford(task, memory=tries * BYTES_PER_TRY)
    work.spend(tries)
    if not found[-1]:
        raise NoSolution(
            f"No hay forma de dejar los contadores de la máquina {number} "
            "justo en sus objetivos."
        )
    return found


def part1(machines: list[Machine]) -> int:
    """Las pulsaciones que hacen falta para encender todos los dibujos."""
    work = meter(machines)
    return sum(
        lightest(machine, number, work).bit_count()
        for number, machine in enumerate(machines, 1)
    )


def part2(machines: list[Machine]) -> int:
    """Las que hacen falta para llevar los contadores a sus objetivos."""
    work = meter(machines)
    return sum(
        descent(prepare(machine), number, work)[-1][0]
        for number, machine in enumerate(machines, 1)
    )
