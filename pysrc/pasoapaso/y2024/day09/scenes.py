"""El disco, partido en renglones: el final se va vaciando en el principio."""

from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Role,
    allowed,
    budget,
    framed,
    highlights,
    spread,
    titled,
)
from pasoapaso.scenes.tapes import Story, Tape, tape
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day09.program import FREE, Disk, blocks
from pasoapaso.y2024.day09.solution import (
    Move,
    Sizes,
    checksum,
    pieces,
    whole_files,
)

MOST_LABELLED = 112
MOST_FRAMES = 100
MOST_BLOCKS = 120_000  # Si son más, el plano general toma uno de cada tantos.
EMPTY, IN_PLACE, MOVED = range(3)
STATUS = [Key("Libre", "empty"), Key("En su sitio", "strong")]
STATUS.append(Key("Mudado", "active"))
COLOURS: list[Role] = [*CATEGORIES, "soft", "pending"]
LEGEND = [Key("Libre", "empty"), Key("Recién liberado", "muted", "×")]
LEGEND += [Key("", role) for role in COLOURS]
NO_MOVE = 0, 0, 0, 0


def part1(sizes: Sizes) -> Frames:
    """Los bloques del final tapan los huecos, por orden."""
    return _compacting(sizes, list(pieces(sizes)), _poured)


def part2(sizes: Sizes) -> Frames:
    """Cada archivo tiene un turno para mudarse entero."""
    return _compacting(sizes, list(whole_files(sizes)), _placed)


def bookmarks(sizes: Sizes) -> Frames:
    """Adónde va cada archivo, según su turno y su tamaño."""
    turns = list(enumerate(whole_files(sizes), start=1))
    origins = [(turn, old) for _, (turn, (_, _, old, _)) in spread(turns, 50)]
    marks: list[Mark] = [Path(origins, "muted")]
    legend = [Key("De dónde sale", "muted")]
    for size, role in zip([1, 3, 5, 7, 9], CATEGORIES, strict=False):
        goals = [
            (t, to) for t, (_, n, at, to) in turns if n == size and to < at
        ]
        marks.append(Path([goal for _, goal in spread(goals, 200)], role))
        legend.append(Key(f"Tamaño {size}", role))
    moved = sum(new < old for _, (_, _, old, new) in turns)
    across, up = Axis(0, len(turns), "Turno"), Axis(0, sum(sizes), "Posición")
    yield Frame(
        f"Se mudan {number(moved)} de los {number(len(turns))} archivos.",
        [Plot(across, up, marks, legend, aspect=1.4)],
    )


def _poured(move: Move) -> str:
    file, size, _, target = move
    verb = "pasan" if size > 1 else "pasa"
    return (
        f"Del archivo {file} {verb} {count(size, 'bloque')} al hueco de la "
        f"posición {number(target)}."
    )


def _placed(move: Move) -> str:
    file, size, origin, target = move
    subject = f"El archivo {file}, de {count(size, 'bloque')},"
    if not size:
        return f"El archivo {file} está vacío: no hay nada que mover."
    if origin == target:
        return f"{subject} no tiene hueco a su izquierda y se queda."
    return f"{subject} salta de {number(origin)} a {number(target)}."


def _compacting(
    sizes: Sizes, moves: list[Move], tell: Callable[[Move], str]
) -> Frames:
    afford("Dibujar este disco", memory=60 * sum(sizes))
    disk, total = blocks(sizes) or [FREE], checksum(sizes, [])
    status = bytearray(file != FREE for file in disk)
    is_large = len(disk) > MOST_LABELLED
    # En un disco grande, los últimos miles de turnos no mueven nada.
    busy = [turn for turn, m in enumerate(moves, 1) if m[2] != m[3]] or [0]
    turns = range(1 + (busy[-1] if is_large else len(moves)))
    most = budget(MOST_FRAMES, min(len(disk), MOST_BLOCKS))
    few = {turn for turn, _ in spread(turns, most)}
    shown = highlights(few, set(range(allowed(2 * MOST_FRAMES)))) | {len(moves)}
    for turn, move in enumerate([NO_MOVE, *moves]):
        file, size, origin, target = move
        _carry(disk, move, file, FREE)
        _carry(status, move, IN_PLACE if origin == target else MOVED, EMPTY)
        total -= file * size * (origin - target)
        if turn not in shown:
            continue
        replay = partial(_replayed, sizes, moves, turn)
        panels = [_close_up(disk, move, partial(why, replay))]
        if is_large:
            panels.insert(0, _overview(status, move, replay))
        news = tell(move) if turn else f"Hay {count(sum(sizes), 'bloque')}."
        yield Frame(
            f"{news} Suma de control: {number(total)}.",
            panels,
            {"Turno": turn, "Archivo": file if turn else "", "Suma": total},
            turn,
            total if turn == len(moves) else None,
            partial(_as_text, replay),
        )


def _carry(cells: Disk | bytearray, move: Move, full: int, empty: int) -> None:
    _, size, origin, target = move
    cells[origin : origin + size] = [empty] * size
    cells[target : target + size] = [full] * size


def _close_up(disk: Disk, move: Move, story: Callable[[int], Story]) -> Grid:
    """El disco entero o, si es grande, los alrededores del destino."""
    _, size, origin, target = move
    view, title = tape(len(disk), 14), ""
    if len(disk) > MOST_LABELLED:
        view = tape(len(disk), 8, target, rows=5)
        title = f"De cerca, desde la posición {number(view.shown.start)}"
    shown = range(view.shown.start, min(view.shown.stop, len(disk)))
    cells, labels = [], []
    for at in shown:
        is_vacated = origin <= at < origin + size
        is_free = disk[at] == FREE
        cells.append(is_vacated if is_free else 2 + disk[at] % len(COLOURS))
        labels.append("·×"[is_vacated] if is_free else str(disk[at]))
    arrived = (at for at in range(target, target + size) if at in shown)
    grid = view.grid(cells, LEGEND, story, title, labels)
    return grid._replace(
        marks=[framed(*_place(view, at)) for at in arrived],
        rows=[] if title else [str(at) for at in shown[:: view.width]],
    )


def _overview(
    status: bytearray, move: Move, replay: Callable[[], Disk]
) -> Grid:
    stride = len(status) // MOST_BLOCKS + 1
    cells = status[::stride]
    view = tape(len(cells), isqrt(len(cells) * 3 // 2), rows=len(cells))
    title = f"Un bloque de cada {stride}" if stride > 1 else "El disco entero"
    grid = view.grid(cells, STATUS, lambda at: why(replay, at * stride), title)
    origin, target = (_place(view, at // stride) for at in move[2:])
    arrow = Link(*origin, *target, "ink", arrow=True)
    return grid._replace(marks=[arrow] if origin != target else [])


def _place(view: Tape, at: int) -> tuple[int, int]:
    y, x = divmod(at - view.shown.start, view.width)
    return x, y


def _replayed(sizes: Sizes, moves: Sequence[Move], done: int) -> Disk:
    """Guardar el disco de cada fotograma ocuparía demasiado: se rehace."""
    disk = blocks(sizes)
    for move in moves[:done]:
        _carry(disk, move, move[0], FREE)
    return disk


def _as_text(replay: Callable[[], Disk]) -> str:
    files = ("." if file == FREE else str(file) for file in replay())
    return titled("El archivo de cada bloque, o un punto", [" ".join(files)])


def why(replay: Callable[[], Disk], at: int) -> Story:
    """De quién es un bloque, y qué aporta a la suma."""
    disk = replay()
    if at >= len(disk):
        return "El disco ya se ha acabado.", ()
    if (file := disk[at]) == FREE:
        return f"La posición {number(at)} está libre: no suma nada.", ()
    return (
        f"La posición {number(at)} es del archivo {file}: aporta "
        f"{number(at)} × {file} = {number(at * file)}.",
        (),
    )
