"""Las rutas se cuentan sin recorrerlas.

Las maneras de terminar solo dependen de dónde estamos, de qué cuevas pequeñas
hemos gastado y de si aún podemos repetir una. Cada caso se calcula una vez.
"""

from bisect import bisect_right

from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH, Meter
from pasoapaso.y2021.day12.halls import Endless, find_halls, simplified
from pasoapaso.y2021.day12.model import END, START, Cave, Caves, read_caves

# La cueva, un bit por cada pequeña gastada y las repeticiones que quedan.
State = tuple[Cave, int, int]
# Adónde se puede ir desde cada cueva, y el bit que se gasta: 0 si es grande.
Exits = dict[Cave, list[tuple[Cave, int]]]
Memo = dict[State, int]  # De cuántas maneras se termina desde cada estado.

# Cada estado cuesta ocho pasos, y otro por cada pasadizo que sale de su cueva.
STATE_COST = 8
MOST_STEPS = 10_000_000  # Unos segundos, y 250 MB como mucho.


def parse(text: str) -> Caves:
    """El plano, si cada línea es un pasadizo y hay entrada y salida."""
    return read_caves(text)


def small_caves(caves: Caves) -> list[Cave]:
    """Las pequeñas, sin los extremos. Limitan la hondura de la recursión."""
    small = [c for c in caves if c.islower() and c not in (START, END)]
    if len(small) > MAX_DEPTH:
        raise TooLarge(
            f"Hay {len(small)} cuevas pequeñas, y el límite son {MAX_DEPTH}."
        )
    return small


def find_exits(caves: Caves) -> Exits:
    """Los pasadizos, menos los que vuelven a la entrada."""
    bits = {cave: 1 << n for n, cave in enumerate(small_caves(caves))}
    return {
        cave: [(other, bits.get(other, 0)) for other in near if other != START]
        for cave, near in caves.items()
    }


def moves(exits: Exits, state: State) -> list[State]:
    """Los estados a los que se llega con un paso."""
    cave, spent, spare = state
    found = []
    for other, bit in exits[cave]:
        if not spent & bit:
            found.append((other, spent | bit, spare))
        elif spare:
            found.append((other, spent, spare - 1))
    return found


def ways(exits: Exits, state: State, memo: Memo) -> int:
    """De cuántas maneras se llega a la salida desde ese estado."""
    if state[0] == END:
        return 1
    if state not in memo:
        total = 0
        for following in moves(exits, state):
            total += ways(exits, following, memo)
        memo[state] = total
    return memo[state]


class MeteredExits(Exits):
    """Unos pasadizos que cobran por cada estado que los consulta."""

    def __init__(self, exits: Exits, meter: Meter) -> None:
        super().__init__(exits)
        self.meter = meter

    def __getitem__(self, cave: Cave) -> list[tuple[Cave, int]]:
        found = super().__getitem__(cave)
        self.meter.spend(STATE_COST + len(found))
        return found


def metered(exits: Exits, meter: Meter) -> Exits:
    """Los mismos pasadizos, vigilados si los estados pueden ser demasiados."""
    small = sum(map(str.islower, exits))
    each = STATE_COST * len(exits) + sum(map(len, exits.values()))
    return (
        exits
        if each << small < MOST_STEPS // 10
        else MeteredExits(exits, meter)
    )


def count_routes(caves: Caves, spare: int, memo: Memo) -> int:
    """Las rutas con `spare` repeticiones, o el motivo de que sean infinitas."""
    halls = find_halls(caves)
    meter = Meter(
        "hay demasiadas cuevas pequeñas conectadas: cada una puede duplicar "
        "las combinaciones, y no damos abasto.",
        budget=MOST_STEPS,
        usual=MOST_STEPS // 5,
    )

    def count(opened: int, memo: Memo) -> int:
        exits = find_exits(simplified(caves, halls, opened))
        return ways(metered(exits, meter), (START, 0, spare), memo)

    total = count(0, memo)
    # Si al abrir un grupo de grandes aparecen rutas, es que pasan por él.
    if halls and count(len(halls), {}) > total:
        guilty = bisect_right(
            range(1, len(halls)), total, key=lambda n: count(n, {})
        )
        raise Endless(halls[guilty])
    return total


def part1(caves: Caves) -> int:
    """Cuántas rutas hay que no repiten ninguna cueva pequeña."""
    return count_routes(caves, 0, {})


def part2(caves: Caves) -> int:
    """Cuántas hay si se puede repetir una cueva pequeña, una sola vez."""
    return count_routes(caves, 1, {})
