"""Seis formas, y regiones pegadas a una de las dos cotas, como las reales."""

from random import Random

AREAS = [5, 6, 7, 7, 7, 7]


def generate(rng: Random, size: int) -> str:
    """`size` regiones. Si son pocas, son también más pequeñas."""
    longest = min(50, 6 + size // 20)
    return farm(rng, size, range(longest * 7 // 10, longest + 1))


def farm(rng: Random, amount: int, sides: range) -> str:
    """Las formas, y tantas regiones con los lados en ese intervalo."""
    areas = rng.sample(AREAS, len(AREAS))
    drawings: list[str] = []
    while len(drawings) < len(areas):
        if (new := drawing(rng, areas[len(drawings)])) not in drawings:
            drawings.append(new)
    blocks = [f"{at}:\n{rows}" for at, rows in enumerate(drawings)]
    lines = [
        region(rng, areas, rng.choice(sides), rng.choice(sides))
        for _ in range(amount)
    ]
    return "\n\n".join([*blocks, "\n".join(lines)])


def drawing(rng: Random, area: int) -> str:
    """Una forma de una sola pieza, que toca los cuatro lados de su caja."""
    box = [(x, y) for y in range(3) for x in range(3)]
    while True:
        cells = [rng.choice(box)]
        while len(cells) < area:
            x, y = new = rng.choice(box)
            if min(abs(x - i) + abs(y - j) for i, j in cells) == 1:
                cells.append(new)
        if len({x for x, _ in cells}) == len({y for _, y in cells}) == 3:
            flat = "".join(".#"[cell in cells] for cell in box)
            return "\n".join([flat[:3], flat[3:6], flat[6:]])


def region(rng: Random, areas: list[int], width: int, height: int) -> str:
    """Un regalo por caja, o los justos para pasarse de área."""
    counts = [0] * len(areas)
    if rng.random() < 0.5:
        for _ in range((width // 3) * (height // 3) - rng.randint(0, 1)):
            counts[rng.randrange(len(areas))] += 1
    else:
        excess = -width * height
        while not 1 <= excess <= 3:
            kind = rng.randrange(len(areas))
            change = 1 if excess < 1 else -min(counts[kind], 1)
            counts[kind] += change
            excess += change * areas[kind]
    return f"{width}x{height}: {' '.join(map(str, counts))}"
