"""Una cascada de frascos, peines y repisas: cada uno rebosa en el siguiente."""

from random import Random

from pasoapaso.y2022.day14.solution import SOURCE_X, Corner, carve, pour

Stroke = list[Corner]


def generate(rng: Random, size: int) -> str:
    """Unas `size` filas, con los trazos largos repetidos, como en el puzle."""
    strokes = plant(rng, size, 6 if size > 70 else 4 if size > 30 else 2)
    weights = [len(stroke) - 1.9 for stroke in strokes]
    copies = size * rng.randint(88, 100) // 100 - len(strokes)
    strokes += rng.choices(strokes, weights, k=copies * (size > 70))
    rng.shuffle(strokes)
    return as_text(strokes)


def plant(rng: Random, depth: int, scale: int) -> list[Stroke]:
    """Pone cada pieza bajo el chorro que se escapa de las anteriores."""
    strokes: list[Stroke] = []
    x, y = SOURCE_X, min(13, 2 + depth // 5)
    while y < depth or not strokes:
        piece = rng.choice([flask, comb, shelves, ledge])(rng, scale)
        width = max(i for stroke in piece for i, _ in stroke)
        height = max(j for stroke in piece for _, j in stroke)
        left = x - width // 2 + rng.randint(-1, 1)
        placed = [[(left + i, y + j) for i, j in stroke] for stroke in piece]
        leak = _leak(strokes + placed)
        if leak is not None and y + height <= depth + 2:
            strokes += placed
            x, y = leak, y + height + rng.randint(3, 4)
    return strokes


def _leak(strokes: list[Stroke]) -> int | None:
    """La columna por la que cae el primer grano que se pierde."""
    cave = carve(strokes)
    lost = (path[-1] for path in pour(cave) if len(path) == cave.floor)
    return next((at % cave.width + SOURCE_X - cave.floor for at in lost), None)


def flask(rng: Random, scale: int) -> list[Stroke]:
    """Un cuello, y debajo una panza más ancha."""
    width = rng.randint(scale + 4, 2 * scale + 5)
    a, b = width // 2 - rng.randint(1, 2), width // 2 + rng.randint(1, 2)
    neck = rng.randint(1, scale // 2 + 1)
    foot = neck + rng.randint(3, scale + 2)
    left = [(a, 0), (a, neck), (0, neck), (0, foot)]
    return [[*left, (width, foot), (width, neck), (b, neck), (b, 0)]]


def comb(rng: Random, scale: int) -> list[Stroke]:
    """Púas desiguales, que el trazo sube y vuelve a bajar."""
    foot, stroke = scale + 3, []
    for x in range(0, 2 * rng.randint(scale // 2 + 2, scale + 3), 2):
        stroke += [(x, foot), (x, rng.randrange(foot)), (x, foot)]
    return [stroke]


def shelves(rng: Random, scale: int) -> list[Stroke]:
    """Baldas al tresbolillo, en forma de pirámide."""
    rows, gap = rng.randint(2, scale // 2 + 2), rng.randint(2, 3)
    return [
        [(x, row * gap), (x + 4, row * gap)]
        for row in range(rows)
        for x in range(3 * (rows - 1 - row), 3 * (rows + row), 6)
    ]


def ledge(rng: Random, scale: int) -> list[Stroke]:
    """Una repisa con reborde, a un lado o a los dos."""
    width = rng.randint(scale + 2, 2 * scale + 4)
    return [[(0, 0), (0, 1), (width, 1), (width, 0)][: rng.randint(3, 4)]]


def as_text(strokes: list[Stroke]) -> str:
    """Un trazo por línea."""
    return "\n".join(" -> ".join(f"{x},{y}" for x, y in s) for s in strokes)
