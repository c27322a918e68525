"""El desarrollo de las entradas de verdad, con un muro cada diez casillas."""

from random import Random

NET = ".XX/.X/XX/X"  # Por filas de cuadrados; el punto es un hueco.
SIDE = 50


def generate(rng: Random, size: int) -> str:
    """Un cubo de lado `size`, con una ruta proporcional a su superficie."""
    moves = size * size * 4 // 5 + 1
    drawing = board(rng, NET, size, walls=0.1)
    return (
        f"{drawing}\n\n{route(rng, moves, range(1, min(3 * size, SIDE) + 1))}"
    )


def board(rng: Random, net: str, side: int, walls: float) -> str:
    """El mapa de ese desarrollo. Su primera casilla está libre."""
    rows = (
        "".join(
            "".join(rng.choices(".#", [1 - walls, walls], k=side))
            if square == "X"
            else " " * side
            for square in band
        )
        for band in net.split("/")
        for _ in range(side)
    )
    text = "\n".join(rows)
    indent = len(text) - len(text.lstrip())
    return f"{text[:indent]}.{text[indent + 1 :]}"


def route(rng: Random, moves: int, distances: range) -> str:
    """Esas distancias, con un giro entre cada dos."""
    legs = (f"{rng.choice('LR')}{rng.choice(distances)}" for _ in range(moves))
    return "".join(legs)[1:]
