"""Discos de pocas carpetas, con nombres que se repiten o se contienen."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2022.day07.generate import Folder, as_text
from pasoapaso.y2022.day07.solution import Session, folder_sizes, parse

NAMES = ["b", "b", "c", "d", "bc", "cd", "ls"]


def fair(session: Session, text: str) -> bool:
    """Un solo paseo, sin carpetas vacías, y con respuestas no triviales."""
    # Con menos de 300 carpetas, `as_text` no agota la pila.
    if session.unseen or len(session.names) >= 300:
        return False
    sizes = folder_sizes(session)
    return (
        40_000_000 < sizes[0] < 70_000_000
        and 0 < min(sizes) < 100_000
        # En las de verdad, da igual «<» que «<=».
        and not {100_000, sizes[0] - 40_000_000} & set(sizes)
        and any(sizes[0] - 40_000_000 < size < sizes[0] for size in sizes)
        and text == as_text(_folders(session)[0])
    )


def _folders(session: Session) -> list[Folder]:
    folders: list[Folder] = [{} for _ in session.names]
    for at in range(1, len(folders)):
        folders[session.parents[at]][session.names[at]] = folders[at]
    for text, at, found in session.steps:
        if found:
            folders[at][text.split()[1]] = found
    return folders


def invent(rng: Random, level: int) -> str:
    """Un archivo enorme en la raíz llena el disco; los demás son pequeños."""
    while True:
        folders: list[Folder] = [{}]
        for _ in range(rng.randint(2, 2 + level)):
            parent, name = rng.choice(folders[-3:]), rng.choice(NAMES)
            if name not in parent:
                folders.append({})
                parent[name] = folders[-1]
        used = 0
        for folder in folders[1:]:
            if not folder or rng.random() < 0.6:
                size = folder[rng.choice(["f", "g.txt"])] = (
                    rng.randint(1, 90) * 1000
                )
                used += size
        folders[0]["z"] = 40_000_500 - rng.randrange(0, used, 1000)
        if fair(parse(text := as_text(folders[0])), text):
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin una carpeta, o con su tamaño pasado a un archivo de la raíz."""
    session = parse(text)
    sizes = folder_sizes(session)
    for at in sorted(range(1, len(sizes)), key=lambda at: -sizes[at]):
        folders = _folders(session)
        del folders[session.parents[at]][session.names[at]]
        yield as_text(folders[0])
        filler = folders[0].get("z", 0)
        if isinstance(filler, int):
            folders[0]["z"] = filler + sizes[at]
            yield as_text(folders[0])
