"""El tiempo, al revés: se retiran los bytes del último al primero.

Al quitar obstáculos, lo inundado sigue inundado. Una sola búsqueda, que se
reanuda donde se abre un hueco, hace el trabajo de todas.
"""

import re
from collections.abc import Iterator

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, number

Drops = list[tuple[int, int]]  # Columna y fila de cada byte.
PLAIN = re.compile(r"(?:\d{1,9},\d{1,9}\n)++")


def parse(text: str) -> Drops:
    """Los bytes, por orden de caída."""
    if PLAIN.fullmatch(text + "\n"):  # Línea a línea, solo si algo falla.
        numbers = list(map(int, text.replace(",", "\n").split()))
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    drops = []
    for line in parsing.lines(text):
        numbers = line.integers()
        if len(numbers) != 2:
            found = count(len(numbers), "número")
            raise line.error(f"esperaba dos números, «X,Y», pero hay {found}.")
        drops.append((numbers[0], numbers[1]))
    return drops


# La memoria es una tira: cada fila acaba en un muro, y sigue una fila de muro.
# Con índices negativos, esa última hace también de techo.
Memory = bytearray
WALL, DRY, WET = range(3)


def after(drops: Drops, side: int) -> Memory:
    """La memoria, seca, cuando ya han caído esos bytes."""
    memory = bytearray([DRY] * side + [WALL]) * side + bytes(side + 1)
    for x, y in drops:
        memory[y * (side + 1) + x] = WALL
    return memory


def flood(memory: Memory, side: int, source: int) -> Iterator[list[int]]:
    """Moja lo seco que se alcanza desde `source`, y lo da por oleadas."""
    if memory[source] != DRY:
        return
    memory[source], wave, down = WET, [source], side + 1
    while wave:
        yield wave
        previous, wave = wave, []
        for cell in previous:
            for other in cell + 1, cell + down, cell - 1, cell - down:
                if memory[other] == DRY:
                    memory[other] = WET
                    wave.append(other)


def rewind(drops: Drops, side: int) -> Iterator[tuple[int, Memory]]:
    """Cuántos bytes quedan, de todos a ninguno, y lo inundado entonces."""
    memory, down = after(drops, side), side + 1
    # Si dos caen en el mismo sitio, la casilla se libera al quitar el primero.
    first = {drop: at for at, drop in reversed(list(enumerate(drops)))}
    list(flood(memory, side, 0))
    yield len(drops), memory
    for at in reversed(range(len(drops))):
        x, y = drops[at]
        if first[x, y] == at:
            memory[cell := y * down + x] = DRY
            around = cell + 1, cell + down, cell - 1, cell - down
            if cell == 0 or any(memory[other] == WET for other in around):
                list(flood(memory, side, cell))
        yield at, memory


def exit_of(side: int) -> int:
    """La casilla de abajo a la derecha. La entrada es la 0."""
    return (side - 1) * (side + 2)


def survivable(drops: Drops, side: int) -> int:
    """Cuántos bytes pueden caer sin dejarnos sin ruta."""
    goal = exit_of(side)
    return next(n for n, memory in rewind(drops, side) if memory[goal] == WET)


def check(drops: Drops, side: int, fallen: int = 0) -> None:
    """Rechaza los bytes que no cuadran con los parámetros."""
    reach = max(map(max, drops))
    if reach >= side:
        at = next(at for at, drop in enumerate(drops) if max(drop) >= side)
        raise InputError(
            f"este byte cae fuera: con el parámetro «side» (lado) en {side}, "
            f"las coordenadas llegan hasta {side - 1}.",
            at + 1,
        )
    if len(drops) < fallen and reach < side - 1:
        raise InputError(
            f"solo hay {count(len(drops), 'byte')}, y ninguno pasa de la "
            f"coordenada {reach}. Ajusta los parámetros «side» (lado) y "
            "«fallen» (bytes caídos): en el ejemplo oficial son 7 y 12."
        )


def part1(drops: Drops, *, side: int = 71, fallen: int = 1024) -> int:
    """Los pasos hasta la salida, tras caer los primeros bytes."""
    check(drops, side, fallen)
    goal = exit_of(side)
    for steps, wave in enumerate(flood(after(drops[:fallen], side), side, 0)):
        if goal in wave:
            return steps
    raise NoSolution(
        f"No queda ninguna ruta: la corta el byte número "
        f"{number(survivable(drops, side) + 1)}, y el parámetro «fallen» "
        f"(bytes caídos) vale {number(fallen)}."
    )


def part2(drops: Drops, *, side: int = 71) -> str:
    """El primer byte que nos deja sin ruta."""
    check(drops, side)
    if (at := survivable(drops, side)) == len(drops):
        raise NoSolution(
            f"Caen todos los bytes y sigue habiendo ruta. ¿Mide la memoria "
            f"{side} de lado? Es el parámetro «side»: en el ejemplo oficial, 7."
        )
    if (reach := max(map(max, drops))) < side - 1:
        caveats.warn(
            f"Ningún byte pasa de la coordenada {reach}. Si la memoria no mide "
            f"{side} de lado, cambia el parámetro «side»: en el ejemplo "
            "oficial es 7."
        )
    return "{},{}".format(*drops[at])
