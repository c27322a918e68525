"""Una sola pista, que se va arrugando hasta llenar casi todo el plano."""

from itertools import pairwise
from random import Random

from pasoapaso.y2024.carving import carve, drawn, is_inside, opened, way_back


def generate(rng: Random, size: int) -> str:
    """Un circuito de `size` salas de lado."""
    side = 2 * size + 1
    end = rng.randrange(1, side, 2), rng.randrange(1, side, 2)
    tree = carve(rng, side, end)
    depth = {end: 0}
    for room, parent in tree.items():
        depth[room] = depth[parent] + 1
    start = max(depth, key=depth.__getitem__)
    following = dict(pairwise(way_back(tree, start)))
    pending = list(following)
    # Un tramo con dos salas libres al lado se desvía para pasar por ellas.
    while pending:
        at = rng.randrange(len(pending))
        pending[at], pending[-1] = pending[-1], pending[at]
        a = ax, ay = pending.pop()
        b = bx, by = following[a]
        for sign in rng.sample([-1, 1], 2):
            dx, dy = sign * (by - ay), sign * (bx - ax)
            c, d = bump = (ax + dx, ay + dy), (bx + dx, by + dy)
            if all(
                is_inside(room, side) and room not in following and room != end
                for room in bump
            ):
                following |= {a: c, c: d, d: b}
                pending += a, c, d
                break
    return drawn(side, opened(following.items()), start, end)
