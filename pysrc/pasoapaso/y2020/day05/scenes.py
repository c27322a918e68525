"""Cada letra descarta medio avión, y el embarque deja un solo hueco."""

from collections.abc import Container
from functools import partial

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Grid,
    Key,
    Span,
    Table,
    framed,
    thin,
    titled,
)
from pasoapaso.scenes.tapes import Story, Tape
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day05 import solution
from pasoapaso.y2020.day05.generate import boarding_pass
from pasoapaso.y2020.day05.solution import BITS, Pass, Seat, seat

MOST_SEATS = 1024
MOST_LABELLED = 64
ROW = 8
CANDIDATES = [
    Key("Descartado", "muted"),
    Key("Recién descartado", "pending"),
    Key("Aún posible", "strong"),
]
SEATS = [
    Key("", "empty"),
    Key("Libre", "pending"),
    Key("Ocupado", "soft"),
    Key("Acaba de llegar", "strong"),
    Key("El tuyo", "active"),
]


def part1(passes: list[Pass]) -> Frames:
    """La tarjeta más alta, descifrada letra a letra."""
    first, *middle, last = decode([max(passes, key=seat)])
    yield first._replace(caption=f"Leemos la más alta. {first.caption}")
    yield from middle
    yield last._replace(
        answer=solution.part1(passes), state=partial(_decoded, passes)
    )


def part2(passes: list[Pass]) -> Frames:
    """Los pasajeros se sientan, y lo que falta por sumar se va acabando."""
    order = list(dict.fromkeys(map(seat, passes)))
    span = range(min(order), max(order) + 1)
    one_gap = len(span) == len(order) + 1
    focus = solution.part2(passes) if one_gap else span[-1]
    rows = range(span[0] // ROW * ROW, (span[-1] // ROW + 1) * ROW)
    shown = rows if len(rows) <= MOST_LABELLED else _block(focus)
    cells = bytearray(place in span for place in shown)
    owed, seated = len(span) * (span[0] + span[-1]) // 2, 0
    for done, _ in thin(range(len(order) + 1), 60):
        cells = cells.replace(b"\3", b"\2")
        for place in order[seated:done]:
            owed -= place
            if place in shown:
                cells[place - shown.start] = 3
        seated, free = done, len(span) - done
        frame = Frame(
            f"Del {span[0]} al {span[-1]}: {count(free, 'libre')}. "
            f"Suma pendiente: {number(owed)}.",
            [_cabin(shown, bytes(cells), SEATS, len(passes[0]))],
            stats={"Sentados": done, "Libres": free, "Suma pendiente": owed},
            step=done,
            state=partial(_taken, order, done),
        )
        yield frame
    yours = solution.part2(passes)
    cells = cells.replace(b"\3", b"\2").replace(b"\1", b"\4")
    cabin = _cabin(shown, bytes(cells), SEATS, len(passes[0]))
    y, x = divmod(yours - shown.start, cabin.width)
    yield frame._replace(
        caption=f"Lo que queda de la suma es tu asiento: el {number(yours)}.",
        panels=[cabin._replace(marks=[framed(x, y)])],
        answer=yours,
    )


def decode(passes: list[Pass]) -> Frames:
    """Los asientos a los que aún puede llevar la primera tarjeta."""
    letters = passes[0]
    shown, stages = _block(seat(letters)), _halves(letters)
    for done, left in enumerate(stages):
        before = stages[max(done - 1, 0)]
        cells = _layers(shown, before, left)
        yield Frame(
            _narrowing(letters, done, left),
            [
                _cabin(shown, cells, CANDIDATES, len(letters)),
                _weights(letters, done),
            ],
            stats={"Letras": done, "Desde": left[0], "Hasta": left[-1]},
        )


def _halves(letters: Pass) -> list[range]:
    """Los candidatos que quedan al principio y después de cada letra."""
    stages = [range(2 ** len(letters))]
    for letter in letters:
        left, half = stages[-1], len(stages[-1]) // 2
        stages.append(left[:half] if letter in "FL" else left[half:])
    return stages


def _block(focus: Seat) -> range:
    """El avión entero o, si es más largo de lo normal, un tramo."""
    start = focus // MOST_SEATS * MOST_SEATS
    return range(start, start + MOST_SEATS)


def _layers(shown: range, *layers: Container[Seat]) -> bytes:
    return bytes(sum(place in layer for layer in layers) for place in shown)


def _narrowing(letters: Pass, done: int, left: range) -> str:
    if len(left) == 1:
        row, column = divmod(left[0], ROW)
        return (
            f"{letters} es el asiento {left[0]}: fila {row}, columna {column}."
        )
    rest = f"del {left[0]} al {left[-1]}"
    if not done:
        return f"{letters} puede ser cualquier asiento {rest}."
    letter = letters[done - 1]
    if letter in "FL":
        return f"«{letter}», la primera mitad: no suma nada. Quedan {rest}."
    return f"«{letter}», la segunda mitad: suma {len(left)}. Quedan {rest}."


def _weights(letters: Pass, done: int) -> Table:
    rows: list[list[Cell]] = []
    total = 0
    for at, letter in enumerate(letters):
        bit, weight = letter.translate(BITS), 1 << len(letters) - at - 1
        total += int(bit) * weight
        name = Span(letter, "strong") if at == done - 1 else letter
        known = at < done
        rows.append(
            [name, bit * known, str(weight), str(total) if known else ""]
        )
    return Table(["Letra", "Bit", "Peso", "Total"], rows)


def _cabin(shown: range, cells: bytes, legend: list[Key], length: int) -> Grid:
    """Los asientos en orden, como se lee una página."""
    labelled = len(shown) <= MOST_LABELLED
    width = ROW if labelled else 4 * ROW

    def why(place: int) -> Story:
        letters = boarding_pass(place, length)
        state = legend[cells[place - shown.start]].label
        text = (
            f"Asiento {place}: fila {place // ROW}, columna {place % ROW}. "
            f"Su tarjeta es {letters}, o sea, {letters.translate(BITS)}. "
            f"{state or 'Queda fuera del tramo ocupado'}."
        )
        return text, []

    view, names = Tape(shown, width), [str(place) for place in shown]
    title = f"Asientos del {shown[0]} al {shown[-1]}"
    if labelled:
        return view.grid(cells, legend, why, title, names)
    grid = view.grid(cells, legend, why, f"{title}, de {width} en {width}")
    return grid._replace(rows=names[::width])


def _decoded(passes: list[Pass]) -> str:
    lines = (f"{letters}: {seat(letters)}" for letters in passes)
    return titled("El asiento de cada tarjeta", lines)


def _taken(order: list[Seat], seated: int) -> str:
    return titled("Asientos ocupados, de menor a mayor", sorted(order[:seated]))
