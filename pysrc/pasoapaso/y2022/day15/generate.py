"""Cuatro sensores rozan el escondite, y los demás tapan todo lo que quede."""

from itertools import product
from random import Random

from pasoapaso.y2022.day15.program import Sensor, Spot, chords, merge
from pasoapaso.y2022.day15.solution import hideouts

LIMIT = 4_000_000
MANY = 24  # Con menos sensores, los cuatro primeros cubren ellos solos la zona.


def generate(rng: Random, size: int) -> str:
    """`size` sensores que dejan libre una sola casilla."""
    return as_text(plant(rng, size, LIMIT, is_sparse=size < MANY)[0])


def plant(
    rng: Random, size: int, limit: int, is_sparse: bool
) -> tuple[list[Sensor], Spot]:
    """Los sensores y el escondite. La fila del medio tiene una sola baliza."""
    while True:
        x, y = (rng.randint(limit // 8, limit - limit // 8) for _ in "xy")
        shares = (0.55, 0.95) if is_sparse else (0.2, 0.5)
        sensors = _guards(rng, (x, y), limit, shares)
        if sensors and _fill(rng, sensors, (x, y), limit, size):
            rng.shuffle(sensors)
            if is_sound(sensors, limit // 2):
                return sensors, (x, y)


def is_sound(sensors: list[Sensor], row: int) -> bool:
    """Si cada baliza es la más cercana, y la fila, un tramo con una sola."""
    beacons = {sensor.beacon for sensor in sensors}
    return (
        sum(y == row for _, y in beacons) == 1
        and len(merge(chords(sensors, row))) == 1
        and all(
            _distance(s[:2], beacon) > s.radius > 0
            for s in sensors
            for beacon in beacons - {s.beacon}
        )
    )


def _guards(
    rng: Random, hidden: Spot, limit: int, shares: tuple[float, float]
) -> list[Sensor]:
    """Uno en cada cuadrante del escondite, al que no llegan por una casilla."""
    guards, row = [], limit // 2
    for signs in product((-1, 1), repeat=2):
        x, y = (
            c
            + sign
            * (1 + int(rng.uniform(*shares) * (limit - c if sign > 0 else c)))
            for c, sign in zip(hidden, signs, strict=True)
        )
        guards.append(Sensor(x, y, _distance((x, y), hidden) - 1, hidden))
    spans = merge(chords(guards, row))
    wanted = (rng.choice([spans[0][0], spans[-1][1]]), row) if spans else None
    for at, guard in enumerate(guards):
        others = guards[:at] + guards[at + 1 :]
        border = [wanted] if wanted else []
        for _ in range(20):
            dx = rng.randint(-guard.radius, guard.radius)
            dy = rng.choice([-1, 1]) * (guard.radius - abs(dx))
            border.append((guard.x + dx, guard.y + dy))
        for beacon in border:
            is_own = all(_distance(s[:2], beacon) > s.radius for s in others)
            if is_own and _distance(guard[:2], beacon) == guard.radius:
                guards[at] = guard._replace(beacon=beacon)
                break
        else:
            return []
    return guards if wanted else []


def _fill(
    rng: Random, sensors: list[Sensor], hidden: Spot, limit: int, size: int
) -> bool:
    """Añade sensores hasta tener `size`, y dice si han tapado todo lo demás."""
    beacons, free = [sensor.beacon for sensor in sensors], True
    for _ in range(6):
        x, y = (rng.randint(-limit // 8, limit + limit // 8) for _ in "xy")
        if all(_distance(s[:2], (x, y)) > s.radius for s in sensors):
            beacons.append((x, y))

    def around(spot: Spot, reach: int) -> Sensor | None:
        x, y = (
            rng.randint(max(c - reach, 0), min(c + reach, limit)) for c in spot
        )
        first, second, *_ = sorted(
            (_distance((x, y), beacon), beacon) for beacon in [*beacons, hidden]
        )
        is_clear = first[1] != hidden and 0 < first[0] < second[0]
        return Sensor(x, y, *first) if is_clear else None

    while free:
        spots = [spot for spot in hideouts(sensors, limit) if spot != hidden]
        if free := bool(spots):
            spot = rng.choice(spots)
            tried = (around(spot, limit // 4) for _ in range(30))
            useful = [
                s for s in tried if s and _distance(s[:2], spot) <= s.radius
            ]
            if len(sensors) == size or len(beacons) > size + 6:
                return False
            if useful:
                sensors.append(
                    max(useful, key=lambda s: s.radius - _distance(s[:2], spot))
                )
            elif spot in beacons:
                return False
            else:
                beacons.append(spot)
    while len(sensors) < size:
        if sensor := around(hidden, limit):
            sensors.append(sensor)
    return True


def _distance(a: Spot, b: Spot) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def as_text(sensors: list[Sensor]) -> str:
    """Los sensores, como los escribe el puzle."""
    return "\n".join(
        f"Sensor at x={x}, y={y}: closest beacon is at x={bx}, y={by}"
        for x, y, _, (bx, by) in sensors
    )
