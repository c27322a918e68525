"""Grupos de un símbolo con sus números, y números sueltos, que no se tocan."""

from random import Random

Cell = tuple[int, int]
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
# Un símbolo, cuántos números toca, y cuántos grupos así hay en 140 × 140.
GROUPS = [("*", 2, 320), ("*", 1, 45), ("#$%&+-/=@", 1, 365), (".", 1, 150)]
TRIES = 300


def plant(
    rng: Random, size: int, taken: set[Cell], symbol: str, numbers: int
) -> dict[Cell, str]:
    """Un grupo en un sitio al azar, o nada si ahí no cabe."""
    x, y = rng.randrange(1, size - 1), rng.randrange(1, size - 1)
    if (x, y) in taken:
        return {}
    group, own = {(x, y): symbol}, set[Cell]()
    for _ in range(4 * numbers):
        length = rng.choices([1, 2, 3], [1, 8, 91])[0]
        left, row = rng.randint(x - length, x + 1), y + rng.randint(-1, 1)
        cells = [(left + i, row) for i in range(length)]
        if 0 <= left <= size - length and not any(
            cell in taken or cell in own or cell in group for cell in cells
        ):
            value = rng.randrange(10 ** (length - 1), 10**length)
            group.update(zip(cells, str(value), strict=True))
            own.update((i + dx, j + dy) for i, j in cells for dx, dy in AROUND)
            if not (numbers := numbers - 1):
                return group
    return {}


def generate(rng: Random, size: int) -> str:
    """De `size` casillas de lado, sin símbolos en el borde."""
    rows, taken = [["."] * size for _ in range(size)], set[Cell]()
    for symbols, numbers, amount in GROUPS:
        for _ in range(1 + amount * size * size // 140**2):
            symbol = rng.choice(symbols)
            tries = (
                plant(rng, size, taken, symbol, numbers) for _ in range(TRIES)
            )
            for (x, y), character in next(filter(None, tries), {}).items():
                rows[y][x] = character
                if character != ".":
                    taken.update((x + dx, y + dy) for dx, dy in AROUND)
    return "\n".join(map("".join, rows))
