"""El disco: cada archivo suma en todas las carpetas de su ruta."""

import sys
from collections import Counter
from pathlib import Path

Route = tuple[str, ...]  # Los nombres, desde la raíz, que es la tupla vacía.
Files = dict[Route, int]


def parse(text: str) -> Files:
    """El tamaño de cada archivo, por su ruta completa."""
    files: Files = {}
    here: Route = ()
    for line in text.splitlines():
        match line.split():
            case ["$", "cd", "/"]:
                here = ()
            case ["$", "cd", ".."]:
                here = here[:-1]
            case ["$", "cd", name]:
                here = (*here, name)
            case [size, name] if size.isdigit():
                files[(*here, name)] = int(size)
    return files


def folder_sizes(files: Files) -> Counter[Route]:
    """Lo que ocupa cada carpeta, con todo lo que lleva dentro."""
    sizes: Counter[Route] = Counter()
    for route, size in files.items():
        for depth in range(len(route)):
            sizes[route[:depth]] += size
    return sizes


def part1(files: Files, limit: int = 100_000) -> int:
    return sum(size for size in folder_sizes(files).values() if size <= limit)


def part2(files: Files, disk: int = 70_000_000, room: int = 30_000_000) -> int:
    free = disk - sum(files.values())
    sizes = folder_sizes(files).values()
    return min(size for size in sizes if free + size >= room)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    files = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(files))
    print("Parte 2:", part2(files))
