"""Dos marañas que no se parten con tres cortes, y tres cables entre ellas."""

from itertools import product
from random import Random

CONSONANTS = "bcdfghjklmnpqrstvxz"
Wire = tuple[str, ...]  # Sus dos piezas, por orden alfabético.


def generate(rng: Random, size: int) -> str:
    """`size` piezas, repartidas casi por igual."""
    half = max(5, min(size - 5, round(size * rng.uniform(0.47, 0.53))))
    return as_text(rng, plant(rng, half, size - half))


def plant(rng: Random, left: int, right: int) -> list[Wire]:
    """Los cables de una máquina con esas piezas a cada lado."""
    size = left + right
    letters = CONSONANTS + "aeiouwy" * (size > len(CONSONANTS) ** 3)
    spelled = rng.sample([*product(letters, repeat=3)], size)
    names = list(map("".join, spelled))
    sides = names[:left], names[left:]
    bridges = zip(*(rng.sample(side, 3) for side in sides), strict=True)
    return [*_tangle(rng, sides[0]), *_tangle(rng, sides[1]), *bridges]


def _tangle(rng: Random, names: list[str]) -> list[Wire]:
    """Dos corros sin cables en común: todo corte cruza dos veces cada uno."""
    wires = _ring(names)
    while wires & (second := _ring(rng.sample(names, len(names)))):
        pass
    for _ in range(len(names) // 4):
        wires.add(tuple(sorted(rng.sample(names, 2))))
    return sorted(wires | second)


def _ring(names: list[str]) -> set[Wire]:
    return {tuple(sorted([names[at - 1], n])) for at, n in enumerate(names)}


def as_text(rng: Random, wires: list[Wire]) -> str:
    """Cada cable, una vez: en la línea de la pieza que gane un sorteo."""
    names = sorted({name for wire in wires for name in wire})
    luck = {name: rng.random() for name in names}
    lines: dict[str, list[str]] = {}
    for wire in rng.sample(wires, len(wires)):
        owner, other = sorted(wire, key=luck.__getitem__)
        lines.setdefault(owner, []).append(other)
    rows = [f"{name}: {' '.join(others)}" for name, others in lines.items()]
    return "\n".join(rng.sample(rows, len(rows)))
