"""Billetes cuyas columnas admiten uno, dos, tres… campos: una escalera."""

from random import Random

DEPARTURES = ["gate", "hour", "city", "day", "line", "pier"]
OTHERS = [
    *["arrival gate", "arrival hour", "arrival city", "arrival pier", "berth"],
    *["coach", "deck", "fare", "group", "luggage", "meal", "series", "stops"],
    "window",
]
LOW, HIGH = 50, 949  # Entre estos, cada campo solo rechaza su hueco.


def generate(rng: Random, size: int) -> str:
    """Unas notas con `size` billetes cercanos, y hasta veinte campos."""
    fields = min(20, max(3, size // 10))
    names = [f"departure {name}" for name in DEPARTURES[: fields // 3]]
    names += OTHERS[: fields - len(names)]
    starts = rng.sample(range(LOW + 10, HIGH - 30, 30), fields)
    holes = [range(start, start + rng.randint(5, 25)) for start in starts]
    rules = [
        f"{name}: {rng.randint(25, LOW)}-{hole.start - 1} or "
        f"{hole.stop}-{rng.randint(HIGH, 974)}"
        for name, hole in zip(names, holes, strict=True)
    ]
    rng.shuffle(holes)
    valid = size * 4 // 5
    columns = [column(rng, holes, step, valid, size) for step in range(fields)]
    rng.shuffle(columns)
    ours, *nearby = (list(ticket) for ticket in zip(*columns, strict=True))
    for ticket in nearby[valid:]:
        too_low, too_high = rng.randint(0, 24), rng.randint(975, 999)
        ticket[rng.randrange(fields)] = rng.choice([too_low, too_high])
    rng.shuffle(nearby)
    own, *others = (",".join(map(str, ticket)) for ticket in [ours, *nearby])
    return "\n".join(
        [*rules, "", "your ticket:", own, "", "nearby tickets:", *others]
    )


def column(
    rng: Random, holes: list[range], step: int, valid: int, size: int
) -> list[int]:
    """Una columna que pisa los huecos de los campos posteriores a `step`."""
    avoided = {value for hole in holes[: step + 1] for value in hole}
    allowed = [n for n in range(LOW, HIGH + 1) if n not in avoided]
    values = [rng.choice(allowed[:150]), *rng.choices(allowed, k=size)]
    later = holes[step + 1 :]
    witnesses = rng.sample(range(1, valid + 1), len(later))
    for row, hole in zip(witnesses, later, strict=True):
        values[row] = rng.choice(hole)
    return values
