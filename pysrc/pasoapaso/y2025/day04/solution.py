"""El almacén es un entero, y cada oleada, unas veinte operaciones de bits."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, at_least, full_adder, pack
from pasoapaso.limits import PATIENCE, Meter


class Store(NamedTuple):
    """El almacén. Cada fila ocupa `stride` bits: el último es una pared."""

    rolls: Board
    stride: int
    height: int


def parse(text: str) -> Store:
    """El almacén, si el texto es un rectángulo de rollos y suelo."""
    rows = parsing.grid(parsing.lines(text), ".@")
    return Store(pack("|".join(rows), "@"), len(rows[0]) + 1, len(rows))


def trapped(rolls: Board, stride: int, limit: int) -> Board:
    """Los rollos que tienen `limit` vecinos, o más."""
    ones, twos = full_adder(rolls << 1, rolls, rolls >> 1)
    ones, carry = full_adder(ones << stride, ones, ones >> stride)
    twos, fours = full_adder(twos << stride, twos, twos >> stride)
    twos, more = twos ^ carry, twos & carry
    square = [ones, twos, fours ^ more, fours & more]
    return rolls & at_least(square, limit + 1)


def waves(store: Store, limit: int) -> Iterator[Board]:
    """Los rollos que salen en cada oleada, mientras salga alguno."""
    rolls = store.rolls
    while wave := rolls ^ trapped(rolls, store.stride, limit):
        yield wave
        rolls ^= wave


def metered(store: Store, limit: int) -> Iterator[Board]:
    """Las mismas oleadas. Un plano enorme y retorcido puede pedir millones."""
    each = 20 + store.stride * store.height // 400
    meter = Meter(
        "siguen saliendo rollos tras miles de oleadas, y con un almacén tan "
        "grande ahí lo dejamos.",
        budget=PATIENCE,
        usual=min(each * 100, PATIENCE),
    )
    return meter.watch(waves(store, limit), each)


def part1(store: Store, *, limit: int = 4) -> int:
    """Cuántos rollos se pueden sacar ahora mismo."""
    return next(waves(store, limit), 0).bit_count()


def part2(store: Store, *, limit: int = 4) -> int:
    """Cuántos acaban saliendo."""
    return sum(wave.bit_count() for wave in metered(store, limit))
