"""Cada escritura, bit a bit, y lo que queda de ella al final."""

from functools import partial
from itertools import accumulate

from pasoapaso.scenes import Frame, Frames, Panel, thin
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2020.day14 import naive, panels
from pasoapaso.y2020.day14.blocks import Block, Piece
from pasoapaso.y2020.day14.panels import Row, aligned, ledger, memory_map
from pasoapaso.y2020.day14.solution import (
    Program,
    Write,
    masked,
    pieces,
    target,
)

COLUMNS = "Escritura", "Suma"
MOST_FRAMES = 120
MOST_PIECES = 6
MOST_ADDRESSES = 300_000  # Una memoria mayor no se ofrece para copiar.


def part1(program: Program) -> Frames:
    """La máscara deja pasar unos bits del valor e impone los demás."""
    width = panels.used_bits(program, [write.value for write in program])
    last = {write.address: turn for turn, write in enumerate(program)}
    stays = [last[write.address] == at for at, write in enumerate(program)]
    fates = bytes(panels.INTACT if kept else panels.LOST for kept in stays)
    values = (masked(w) * stays[at] for at, w in enumerate(program))

    def why(turn: int) -> tuple[str, list[int]]:
        write = program[turn]
        text = (
            f"La escritura {turn + 1} guarda {number(masked(write))} en la "
            f"dirección {write.address}"
        )
        if stays[turn]:
            return f"{text}, y ahí se queda.", []
        rival = last[write.address]
        return f"{text}, pero la pisará la {rival + 1}.", [rival]

    for line in tally(values, COLUMNS, MOST_FRAMES):
        turn, write = line.at, program[line.at]
        free, result = write.mask.floating, masked(write)
        rows = [
            Row(f"valor {write.value}", Block(write.value, 0), free),
            Row("máscara", Block(*write.mask), free),
            Row(f"queda {result}", Block(result, 0), free),
        ]
        yield line.frame(
            f"{why(turn)[0]} Llevamos {number(line.total)}.",
            [aligned(rows, width), ledger(fates, turn, why)],
            partial(_masked_memory, program, turn + 1),
            {"Guarda": result},
        )


def part2(program: Program) -> Frames:
    """Cada bloque se parte en lo que se salva y lo que otros pisarán."""
    width = panels.used_bits(program, [write.address for write in program])
    carved: list[list[Piece]] = [[] for _ in program]
    for turn, piece in pieces(program):
        carved[turn].append(piece)
    saved = [sum(block.size for block in _intact(own)) for own in carved]
    fates = bytes(map(_fate, program, saved))
    values = (write.value * saved[at] for at, write in enumerate(program))
    bitten = [turn for turn, fate in enumerate(fates) if fate == panels.BITTEN]
    why = partial(_story, program, carved)
    reached = list(accumulate(target(write).size for write in program))
    for line in tally(values, COLUMNS, MOST_FRAMES, thin(bitten, MOST_FRAMES)):
        turn, write = line.at, program[line.at]
        dump = partial(_floating_memory, program, turn + 1)
        rows = _decoding(write) + _piece_rows(carved[turn], write)
        view: Panel = ledger(fates, turn, why)
        if width <= panels.MAPPED:
            view = memory_map(program, _owners(carved[: turn + 1]), width)
        caption = f"{why(turn)[0]} Llevamos {number(line.total)}."
        if len(carved[turn]) > MOST_PIECES:
            caption += f" Se ven {MOST_PIECES} trozos de {len(carved[turn])}."
        yield line.frame(
            caption,
            # La tabla cambia de alto: debajo, no empuja a la cuadrícula.
            [view, aligned(rows, width)],
            dump if reached[turn] <= MOST_ADDRESSES else None,
            {"Direcciones": target(write).size, "Se salvan": saved[turn]},
        )


def memory(program: Program) -> Frames:
    """Cada escritura pinta su bloque encima de lo que hubiera."""
    width = panels.used_bits(program, [write.address for write in program])
    owners: dict[int, int] = {}
    for turn, write in enumerate(program):
        reached = sorted(naive.addresses(write))
        owners |= dict.fromkeys(reached, turn)
        yield Frame(
            f"La escritura {turn + 1} pone un {write.value} en las "
            f"direcciones {listing(reached)}.",
            [
                aligned(_decoding(write), width),
                memory_map(program, owners, width),
            ],
        )


def _intact(own: list[Piece]) -> list[Block]:
    return [piece.block for piece in own if piece.covered_by is None]


def _fate(write: Write, saved: int) -> int:
    if saved == target(write).size:
        return panels.INTACT
    return panels.BITTEN if saved else panels.LOST


def _owners(carved: list[list[Piece]]) -> dict[int, int]:
    return {
        address: turn
        for turn, own in enumerate(carved)
        for block in _intact(own)
        for address in range(1 << panels.MAPPED)
        if panels.holds(block, address)
    }


def _decoding(write: Write) -> list[Row]:
    free = write.mask.floating
    return [
        Row(f"dirección {write.address}", Block(write.address, 0)),
        Row("máscara", Block(*write.mask), free),
        Row("bloque", target(write), free),
    ]


def _piece_rows(own: list[Piece], write: Write) -> list[Row]:
    """Los trozos de un bloque partido, con los cortes destacados."""
    rows = []
    for block, rival in own[:MOST_PIECES] if len(own) > 1 else []:
        cuts = write.mask.floating ^ block.floating
        if rival is None:
            name = f"✓ salva {number(block.size)}"
            rows.append(Row(name, block, cuts, "good"))
        else:
            rows.append(Row(f"× lo pisa la {rival + 1}", block, cuts, "bad"))
    return rows


def _story(
    program: Program, carved: list[list[Piece]], turn: int
) -> tuple[str, list[int]]:
    write = program[turn]
    rivals = sorted({by for _, by in carved[turn] if by is not None})
    saved = sum(block.size for block in _intact(carved[turn]))
    reached = count(target(write).size, "dirección", "direcciones")
    ending = "y nadie la pisa"
    if rivals:
        ending = f"y conserva {number(saved)}" if saved else "y lo pierde todo"
    text = f"La escritura {turn + 1} pone {number(write.value)} en {reached}"
    return f"{text}, {ending}.", rivals


def _masked_memory(program: Program, writes: int) -> str:
    return _dump({write.address: masked(write) for write in program[:writes]})


def _floating_memory(program: Program, writes: int) -> str:
    return _dump(naive.run(program[:writes]))


def _dump(cells: dict[int, int]) -> str:
    return "\n".join(f"mem[{at}] = {cells[at]}" for at in sorted(cells))
