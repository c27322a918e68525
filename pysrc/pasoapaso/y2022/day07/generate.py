"""Un paseo en profundidad por un disco casi lleno, con nombres repetidos."""

from collections.abc import Iterator
from random import Random

LETTERS = "bcdfghjlmnpqrstvwz"
DEEPEST = 10

Folder = dict[str, "Folder | int"]


def generate(rng: Random, size: int) -> str:
    """`size` carpetas, con entre 41 y 49 millones en archivos."""
    common = [_word(rng) for _ in range(10)]

    def new_name(folder: Folder, is_file: bool) -> str:
        while True:
            name = rng.choice(common) if rng.random() < 0.3 else _word(rng)
            if is_file and rng.random() < 0.6:
                name += "." + "".join(rng.choices(LETTERS, k=3))
            if name not in folder:
                return name

    folders: list[Folder] = [{}]
    depths, hosts = [0], [0]
    for at in range(1, size):
        # Quien ya tiene hijas tiende a tener más.
        parent = rng.choice(hosts)
        folders.append({})
        folders[parent][new_name(folders[parent], False)] = folders[at]
        depths.append(depths[parent] + 1)
        hosts += [parent] + [at, at] * (depths[at] < DEEPEST)
    homes = [folder for folder in folders if not folder]
    homes += [folders[at] for at in rng.choices(hosts, k=size)]
    total = rng.randint(41_000_000, 49_000_000)
    weights = [rng.randint(1000, 320_000) for _ in homes]
    whole = sum(weights)
    for folder, weight in zip(homes, weights, strict=True):
        folder[new_name(folder, True)] = max(1, weight * total // whole)
    return as_text(folders[0])


def _word(rng: Random) -> str:
    return "".join(rng.choices(LETTERS, k=rng.randint(3, 8)))


def as_text(root: Folder) -> str:
    """La sesión, que acaba en el último listado, sin volver a subir."""
    session = list(_tour("/", root))
    while session[-1] == "$ cd ..":
        session.pop()
    return "\n".join(session)


def _tour(name: str, folder: Folder) -> Iterator[str]:
    entries = sorted(folder.items())
    yield from (f"$ cd {name}", "$ ls")
    for child, inside in entries:
        yield f"{'dir' if isinstance(inside, dict) else inside} {child}"
    for child, inside in entries:
        if isinstance(inside, dict):
            yield from _tour(child, inside)
    yield "$ cd .."
