"""Una carpeta se descubre después que su madre: al revés, cada una se suma
una sola vez. Vale para cualquier paseo, aunque repita carpetas o listados.
"""

from typing import NamedTuple

from pasoapaso import caveats
from pasoapaso.errors import NoSolution
from pasoapaso.parsing import Line, lines
from pasoapaso.spanish import first_few, number, quote

LINE = r"(\$ cd|dir|\d+) +(/|[\w.-]+)|\$ ls"
EXPECTED = "«$ cd nombre», «$ ls», «dir nombre» o un tamaño y un nombre"


class Step(NamedTuple):
    """Una línea de la sesión."""

    text: str
    folder: int  # En cuál nos deja.
    found: int  # Lo que ocupa su archivo, si no lo habíamos visto.


class Session(NamedTuple):
    """Las carpetas van numeradas según entramos en ellas. La raíz es la 0."""

    names: list[str]
    parents: list[int]
    steps: list[Step]
    unseen: list[str]  # Las que existen, pero nadie ha listado.


def parse(text: str) -> Session:
    """Sigue la sesión, y comprueba que no se contradice."""
    block = lines(text)
    if block[0].text.split() != ["$", "cd", "/"]:
        raise block[0].error(
            "la sesión tiene que empezar por «$ cd /», en minúsculas. "
            "¿Falta el principio?"
        )
    names, parents, steps = ["/"], [0], []
    entries: dict[tuple[int, str], int | None] = {}  # Con None, una carpeta.
    entered: dict[tuple[int, str], int] = {}
    listed: set[int] = set()
    here, is_listing = 0, False
    for line in block:
        word, name = line.fields(LINE, EXPECTED)
        key, found = (here, name), 0
        if word[:1].isalnum():
            if not is_listing:
                raise line.error("a este listado le falta su «$ ls».")
            size = None if word == "dir" else int(word)
            found = _note(entries, key, size, line)
        elif is_listing := not word:
            listed.add(here)
        elif name == "/":
            here = 0
        elif name == "..":
            if not here:
                raise line.error("«cd ..» en la raíz. ¿Falta alguna línea?")
            here = parents[here]
        else:
            _note(entries, key, None, line)
            if key not in entered:
                entered[key] = len(names)
                names.append(name)
                parents.append(here)
            here = entered[key]
        steps.append(Step(line.text, here, found))
    folders = (key for key, size in entries.items() if size is None)
    unseen = [key[1] for key in folders if entered.get(key) not in listed]
    return Session(names, parents, steps, ["/"] * (0 not in listed) + unseen)


def _note(
    entries: dict[tuple[int, str], int | None],
    key: tuple[int, str],
    size: int | None,
    line: Line,
) -> int:
    """Apunta un archivo o una carpeta, y dice cuánto espacio nuevo ocupa."""
    if key[1] in ("/", ".", ".."):
        raise line.error(f"{quote(key[1])} no vale como nombre.")
    if key not in entries:
        entries[key] = size
        return size or 0
    if (old := entries[key]) != size:
        was = "una carpeta" if old is None else f"un archivo de {number(old)}"
        raise line.error(f"aquí {quote(key[1])} ya era {was}.")
    return 0


def roll_up(parents: list[int], loose: list[int]) -> list[int]:
    """El tamaño de cada carpeta, a partir del de sus archivos sueltos."""
    sizes = loose.copy()
    for folder in reversed(range(1, len(sizes))):
        sizes[parents[folder]] += sizes[folder]
    return sizes


def loose_sizes(session: Session, done: int | None = None) -> list[int]:
    """Lo que suman los archivos sueltos de cada carpeta, tras `done` líneas."""
    loose = [0] * len(session.names)
    for _, folder, found in session.steps[:done]:
        loose[folder] += found
    return loose


def folder_sizes(session: Session) -> list[int]:
    """Lo que ocupa cada carpeta, con todo lo que lleva dentro."""
    if session.unseen:
        missing = first_few(list(map(quote, session.unseen)), 3)
        caveats.warn(
            f"La sesión no lista el contenido de {missing}, y solo contamos "
            "lo que se ve. ¿Se ha cortado al copiarla?"
        )
    return roll_up(session.parents, loose_sizes(session))


def part1(session: Session, *, limit: int = 100_000) -> int:
    """La suma de las carpetas que no pasan de `limit`."""
    return sum(size for size in folder_sizes(session) if size <= limit)


def shortfall(used: int, disk: int, room: int) -> int:
    """Cuánto hay que borrar para que quede libre `room`."""
    if room > disk:
        raise NoSolution("La actualización no cabe ni con el disco vacío.")
    if disk - used >= room:
        raise NoSolution(
            f"No hay que borrar nada: quedan libres {number(disk - used)}, y "
            f"la actualización pide {number(room)}."
        )
    if used > disk:
        caveats.warn("Los archivos ocupan más de lo que cabe en el disco.")
    return room - (disk - used)


def part2(
    session: Session, *, disk: int = 70_000_000, room: int = 30_000_000
) -> int:
    """La carpeta más pequeña que, al borrarla, deja sitio."""
    sizes = folder_sizes(session)
    missing = shortfall(sizes[0], disk, room)
    return min(size for size in sizes if size >= missing)
