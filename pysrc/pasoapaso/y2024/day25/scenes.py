"""Cada cerradura, con unas llaves encima, y la tabla de quién entra dónde."""

from collections.abc import Sequence
from functools import partial

from pasoapaso.bits import positions
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Table,
    boxed,
    budget,
    paint,
    titled,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2024.day25.solution import (
    ROOM,
    ROWS,
    WIDTH,
    Heights,
    Pieces,
    fitting,
    sieves,
)

Pair = tuple[Heights, Heights]

MOST_SIDE = 250
MOST_LABELLED = 20
MOST_OVERLAID = 3
ABSENT = [-1] * WIDTH  # Una pieza de la que no se ve ni la base.
METAL = [
    Key("", "empty"),
    Key("Cerradura", "c1", "▾"),
    Key("Llave", "active", "▴"),
    Key("Chocan", "bad", "×"),
]
VERDICTS = [Key("Sin probar", "empty"), Key("Choca", "muted", "·")]
VERDICTS.append(Key("Entra", "good", "✓"))


def part1(pieces: Pieces) -> Frames:
    """Una cerradura por paso, contra todas las llaves."""
    locks, keys = pieces
    if not (locks and keys):
        rows = [[number(len(locks)), number(len(keys))]]
        table = Table(["Cerraduras", "Llaves"], rows)
        yield Frame("No hay parejas.", [table], {"Parejas": 0}, answer=0)
        return
    columns = sieves(keys)
    boards = [fitting(lock, columns) for lock in locks]
    counts = [board.bit_count() for board in boards]
    width = min(len(keys), MOST_SIDE)
    verdicts = [paint([-1, board], width, 1, width) for board in boards]
    most = budget(100, width * min(len(locks), MOST_SIDE))
    for line in tally(counts, ("Cerradura", "Parejas"), most):
        at, amount = line.at, counts[line.at]
        tried = _sample(boards[at], len(keys))
        names = [f"Llave {key + 1}" for key in tried]
        overlay = _overlay([(locks[at], keys[key]) for key in tried], names)
        verb = "entra" if amount == 1 else "entran"
        yield line.frame(
            f"En la cerradura {at + 1}, de alturas {_written(locks[at])}, "
            f"{verb} {count(amount, 'llave')}. Van {number(line.total)}.",
            [overlay, _matrix(pieces, verdicts, at)],
            partial(_counted, locks, counts, at + 1),
            {"Llaves": amount},
        )


def heights(pieces: Pieces) -> Frames:
    """La primera cerradura y la primera llave, con sus medidas."""
    lock, key = pieces[0][0], pieces[1][0]
    grid = _overlay([(lock, ABSENT), (ABSENT, key)], [])
    labels = [*map(str, lock), "", *map(str, key), ""]
    yield Frame(
        f"La cerradura mide {_written(lock)}; la llave, {_written(key)}.",
        [grid._replace(columns=labels, legend=METAL[:-1])],
    )


def sifting(pieces: Pieces) -> Frames:
    """Las cinco cribas de cada cerradura, y lo que queda tras pasarlas."""
    locks, keys = pieces
    columns = sieves(keys)
    legend = [Key("Choca", "empty", "0"), Key("Pasa", "soft", "1")]
    legend.append(Key("Pasa las cinco", "good", "1"))

    def why_sifted(lock: Heights, x: int, y: int) -> Explanation:
        text = (
            _column(lock, keys[x], y) if y < WIDTH else _verdict(lock, keys[x])
        )
        return Explanation(f"Llave {x + 1}. {text}")

    for lock in sorted(locks):
        board = fitting(lock, columns)
        rows = [[sieve[pin]] for sieve, pin in zip(columns, lock, strict=True)]
        rows.append([board, board])
        grid = Grid(
            len(keys),
            b"".join(paint(row, len(keys), 1, len(keys)) for row in rows),
            legend,
            "Una fila por perno, y un bit por llave",
            rows=[*map(str, lock), "&"],
            explain=partial(why_sifted, lock),
        )
        left = count(board.bit_count(), "llave")
        yield Frame(f"La cerradura {_written(lock)} admite {left}.", [grid])


def _sample(board: int, keys: int) -> list[int]:
    """Las primeras llaves, con alguna que entre si la hay."""
    first = list(range(min(keys, MOST_OVERLAID)))
    if (winner := next(positions(board), 0)) > first[-1]:
        first[-1] = winner
    return first


def _overlay(pairs: Sequence[Pair], names: Sequence[str]) -> Grid:
    """Cada llave sobre su cerradura, con una columna de aire entre parejas."""

    def why(x: int, y: int) -> Explanation:
        at, column = divmod(x, WIDTH + 1)
        if column == WIDTH:
            return Explanation("Esta columna solo separa los dibujos.")
        lock, key = pairs[at]
        if ABSENT in (lock, key):
            height = max(lock[column], key[column])
            return Explanation(f"Sin contar la base, aquí mide {height}.")
        return Explanation(_column(lock, key, column))

    cells = bytes(
        (y <= pin) + 2 * (ROWS - 1 - y <= tooth)
        for y in range(ROWS)
        for lock, key in pairs
        for pin, tooth in zip([*lock, -1], [*key, -1], strict=True)
    )
    return Grid(len(cells) // ROWS, cells, METAL, columns=names, explain=why)


def _matrix(pieces: Pieces, verdicts: list[bytes], at: int) -> Grid:
    locks, keys = pieces
    shown, width = window(len(locks), at, MOST_SIDE), len(verdicts[0])
    cells = b"".join(verdicts[shown.start : at + 1])

    def why(x: int, y: int) -> Explanation:
        names = f"Cerradura {shown[y] + 1} y llave {x + 1}."
        return Explanation(f"{names} {_verdict(locks[shown[y]], keys[x])}")

    title = "Una fila por cerradura, una columna por llave"
    if (len(shown), width) != (len(locks), len(keys)):
        title = f"Cerraduras {shown[0] + 1} a {shown.stop}, llaves 1 a {width}"
    y, is_small = at - shown.start, max(width, len(shown)) <= MOST_LABELLED
    return Grid(
        width,
        cells.ljust(len(shown) * width, b"\0"),
        VERDICTS,
        title,
        columns=[str(key + 1) for key in range(width) if is_small],
        rows=[str(lock + 1) for lock in shown if is_small],
        marks=[boxed(0, y, width, 1)],
        explain=why,
    )


def _column(lock: Heights, key: Heights, x: int) -> str:
    total = lock[x] + key[x]
    verdict = "chocan" if total > ROOM else "caben"
    return f"Perno de {lock[x]} y diente de {key[x]} suman {total}: {verdict}."


def _verdict(lock: Heights, key: Heights) -> str:
    sums = [pin + tooth for pin, tooth in zip(lock, key, strict=True)]
    verdict = "choca" if max(sums) > ROOM else "entra"
    return f"Las alturas suman {listing(sums)}: {verdict}."


def _written(heights: Heights) -> str:
    return ",".join(map(str, heights))


def _counted(locks: list[Heights], counts: list[int], done: int) -> str:
    lines = (f"{_written(locks[at])}: {counts[at]}" for at in range(done))
    return titled(
        "Las alturas de cada cerradura, y las llaves que entran", lines
    )
