"""Las rutas se cuentan sin recorrerlas.

Las maneras de terminar solo dependen de dónde estamos, de qué cuevas pequeñas
hemos gastado y de si aún podemos repetir una. Cada caso se calcula una vez.
"""

from bisect import bisect_right

from pasoapaso import progress
from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH
from pasoapaso.spanish import number
from pasoapaso.y2021.day12.halls import Endless, find_halls, simplified
from pasoapaso.y2021.day12.model import END, START, Cave, Caves, read_caves

# La cueva, un bit por cada pequeña gastada y las repeticiones que quedan.
State = tuple[Cave, int, int]
# Adónde se puede ir desde cada cueva, y el bit que se gasta: 0 si es grande.
Exits = dict[Cave, list[tuple[Cave, int]]]
Memo = dict[State, int]  # De cuántas maneras se termina desde cada estado.

MOST_STATES = 1_000_000  # Unos 200 MB.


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
        if len(memo) % 256 == 0:
            watch(exits, memo)
    return memo[state]


def watch(exits: Exits, memo: Memo) -> None:
    """Cada cueva pequeña puede duplicar los estados: paramos a tiempo."""
    # Con muchos pasadizos por cueva, cada estado cuesta más.
    degree = sum(map(len, exits.values())) // len(exits)
    most = MOST_STATES // (1 + degree // 20)
    if len(memo) > most:
        raise TooLarge(
            "Hay demasiadas cuevas pequeñas conectadas: sus combinaciones "
            f"pasan de {number(most)}, que es el límite."
        )
    progress.report(len(memo), len(memo) + 100_000)


def count_routes(caves: Caves, spare: int, memo: Memo) -> int:
    """Las rutas con `spare` repeticiones, o el motivo de que sean infinitas."""
    halls = find_halls(caves)

    def count(opened: int, memo: Memo) -> int:
        exits = find_exits(simplified(caves, halls, opened))
        return ways(exits, (START, 0, spare), memo)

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
