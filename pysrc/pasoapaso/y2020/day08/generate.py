"""Tramos de código barajados y cosidos con saltos, con un solo arreglo."""

from itertools import accumulate, pairwise
from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` instrucciones, en tramos que acaban en un «jmp».

    Unos tramos forman el bucle, otros llevan al final y el resto son señuelos.
    """
    blocks = size * 2 // 5
    looping, leaving = max(3, blocks * 3 // 10), max(2, blocks // 8)
    loop = list(range(looping))
    way_out = list(range(looping, looping + leaving))
    decoys = list(range(looping + leaving, blocks))
    order = _arrange(rng, loop, way_out, decoys)

    lengths = [1] * blocks
    for _ in range(size - blocks):
        lengths[rng.randrange(blocks)] += 1
    offsets = accumulate((lengths[block] for block in order), initial=0)
    start = dict(zip(order, offsets, strict=False))

    traps = [start[block] for block in loop + decoys]
    target = {block: rng.choice(traps) for block in decoys}
    for block, following in [*pairwise(loop), *pairwise(way_out)]:
        target[block] = start[following]
    target[loop[-1]] = start[rng.choice(loop[:-1])]
    target[way_out[-1]] = size

    lines: list[str] = []
    for block in order:
        for _ in range(lengths[block] - 1):
            if rng.random() < 1 / 6:
                lines.append(f"nop {rng.choice(traps) - len(lines):+}")
            else:
                lines.append(f"acc {rng.randint(-19, 50):+}")
        lines.append(f"jmp {target[block] - len(lines):+}")
    return "\n".join(lines)


def _arrange(
    rng: Random, loop: list[int], way_out: list[int], decoys: list[int]
) -> list[int]:
    """El orden de los tramos: solo uno del bucle precede a uno de salida."""
    culprit = rng.choice(loop[len(loop) // 2 :])
    guards = [culprit, *decoys[: len(way_out) - 1]]
    *pairs, last = zip(guards, way_out, strict=True)
    loose = [block for block in loop[1:] if block != culprit]
    loose += decoys[len(way_out) - 1 :]
    middle = [*map(list, pairs), *([block] for block in loose)]
    rng.shuffle(middle)
    return [loop[0], *(block for unit in middle for block in unit), *last]
