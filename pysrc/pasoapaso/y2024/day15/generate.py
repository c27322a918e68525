"""Un almacén cuadrado, con el robot en el centro y órdenes al azar."""

from random import Random

LINE = 1000


def generate(rng: Random, size: int) -> str:
    """`size` filas, y ocho órdenes por casilla."""
    orders = "".join(rng.choices("^v<>", k=8 * size * size))
    lines = [orders[at : at + LINE] for at in range(0, len(orders), LINE)]
    return "\n".join([*warehouse(rng, size, 0.08, 0.26), "", *lines])


def warehouse(rng: Random, size: int, walls: float, boxes: float) -> list[str]:
    """Las filas, con esa proporción de muros y de cajas en el interior."""
    weights = walls, boxes, 1 - walls - boxes
    inner = [rng.choices("#O.", weights, k=size - 2) for _ in range(size - 2)]
    inner[size // 2 - 2][size // 2 - 2] = "@"
    return ["#" * size, *(f"#{''.join(row)}#" for row in inner), "#" * size]
