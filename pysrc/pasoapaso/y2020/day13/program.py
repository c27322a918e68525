"""Los autobuses se encajan de uno en uno, con zancadas cada vez más largas."""

import sys
from math import lcm
from pathlib import Path

Bus = tuple[int, int]  # Su puesto en la lista, desde 0, y su periodo.
Notes = tuple[int, list[Bus]]  # El minuto en que llegamos, y los autobuses.


def parse(text: str) -> Notes:
    """Las dos líneas. Las «x» no son autobuses, pero ocupan puesto."""
    arrival, listed = text.splitlines()
    slots = enumerate(listed.split(","))
    return int(arrival), [(at, int(word)) for at, word in slots if word != "x"]


def wait(time: int, period: int) -> int:
    """Los minutos que faltan desde `time` hasta la próxima salida."""
    return -time % period


def part1(notes: Notes) -> int:
    arrival, buses = notes
    minutes, first = min((wait(arrival, period), period) for _, period in buses)
    return first * minutes


def part2(notes: Notes) -> int:
    _, buses = notes
    time, stride = 0, 1
    for offset, period in buses:
        while wait(time + offset, period) != 0:
            time += stride
        stride = lcm(stride, period)
    return time


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    notes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(notes))
    print("Parte 2:", part2(notes))
