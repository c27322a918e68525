"""Los dibujos del día: bits alineados, la memoria y las escrituras."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from pasoapaso.scenes import (
    CATEGORIES,
    Cell,
    Explanation,
    Grid,
    Key,
    Role,
    Span,
    Table,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import FIXED_SPACE, listing, number
from pasoapaso.y2020.day14.blocks import Block
from pasoapaso.y2020.day14.solution import Program, target

NARROW = 8  # Hasta estos bits, cada fila lleva su nombre al lado.
MAPPED = 6  # Hasta estos bits, la memoria se dibuja entera.
LEDGER_WIDTH, LEDGER_ROWS = 23, 22

WAITING, INTACT, BITTEN, LOST, CURRENT, NOTHING = range(6)
LEDGER_KEYS = [
    Key("Por hacer", "muted"),
    Key("Intacta", "soft"),
    Key("Pisada en parte", "strong", "/"),
    Key("Pisada", "bad", "×"),
    Key("Esta", "active", "•"),
    Key("", "empty"),
]


class Row(NamedTuple):
    """Una fila de bits: los de `marked` se destacan con `role`."""

    name: str
    block: Block
    marked: int = 0
    role: Role = "active"


def used_bits(program: Program, numbers: list[int]) -> int:
    """Los bits que hay que dibujar: a su izquierda solo quedan ceros."""
    masks = [write.mask.ones | write.mask.floating for write in program]
    return max(4, max(masks + numbers).bit_length())


def aligned(rows: list[Row], width: int) -> Table:
    """Las filas, una bajo otra, bit con bit."""
    cells: list[list[Cell]] = []
    for row in rows:
        if width <= NARROW:
            cells.append([row.name, _digits(row, width)])
        else:
            cells += [Span(row.name, "muted")], [_digits(row, width)]
    return Table([], cells)


def _digits(row: Row, width: int) -> list[str | Span]:
    """Los bits de la fila, por rachas; si hay sitio, separados."""
    gap = FIXED_SPACE if width <= NARROW else ""
    base, floating = row.block
    bits = reversed(range(width))
    runs: list[str | Span] = []
    for marked, run in groupby(bits, lambda bit: row.marked >> bit & 1):
        text = gap.join(
            "X" if floating >> bit & 1 else str(base >> bit & 1) for bit in run
        )
        runs += Span(text, row.role) if marked else text, gap
    return runs[:-1]


def ledger(fates: bytes, turn: int, story: Callable[[int], Story]) -> Grid:
    """Una casilla por escritura. `story` da su historia y quiénes la pisan."""
    view = tape(len(fates), LEDGER_WIDTH, turn, LEDGER_ROWS)
    first, last = view.shown.start, min(view.shown.stop, len(fates))

    def why(at: int) -> Story:
        if at >= len(fates):
            return "Aquí ya no hay más escrituras.", []
        return story(at)

    cells = [*fates[first:turn], CURRENT, *[WAITING] * (last - turn - 1)]
    cells += [NOTHING] * (view.shown.stop - last)
    keys = list(LEDGER_KEYS)
    if BITTEN not in fates:
        keys[BITTEN] = Key("", "strong")
    return view.grid(cells, keys, why, f"Escrituras {first + 1} a {last}")


def holds(block: Block, address: int) -> bool:
    """Si la dirección está en el bloque."""
    return address & ~block.floating == block.base


def memory_map(program: Program, owners: dict[int, int], width: int) -> Grid:
    """Cada dirección, con el valor y el color de la escritura que la ocupa."""
    low = (width + 1) // 2
    everywhere = range(1 << width)
    keys = [Key("", "empty"), *(Key("", role) for role in CATEGORIES)]

    def why(x: int, y: int) -> Explanation:
        address = y << low | x
        name = f"La dirección {address} ({address:0{width}b})"
        writers = [
            turn + 1
            for turn, write in enumerate(program)
            if holds(target(write), address)
        ]
        if not writers:
            return Explanation(f"{name} no recibe nada en todo el programa.")
        final = number(program[writers[-1] - 1].value)
        which = "las escrituras" if writers[1:] else "la escritura"
        return Explanation(
            f"{name} está en el bloque de {which} {listing(writers[-9:])}, "
            f"y acaba valiendo {final}."
        )

    return Grid(
        1 << low,
        bytes(
            1 + owners[at] % len(CATEGORIES) if at in owners else 0
            for at in everywhere
        ),
        keys,
        title="La memoria: fila y columna forman la dirección",
        labels=[
            str(program[owners[at]].value) if at in owners else ""
            for at in everywhere
        ],
        columns=[f"{x:0{low}b}" for x in range(1 << low)],
        rows=[f"{y:0{width - low}b}" for y in range(1 << width - low)],
        explain=why,
    )
