"""Sin caja: solo los cubos vivos, que van dejando votos a su alrededor."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import prod

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.naive import Alive, Cube, block, lift

Reach = Callable[[Cube], Iterable[Cube]]  # A quiénes vota un cubo.


def poll(voters: Iterable[Cube], reach: Reach = block) -> Counter[Cube]:
    """Los votos de cada cubo: sus vecinos vivos y, si vive, él mismo."""
    votes: Counter[Cube] = Counter()
    for cube in voters:
        votes.update(reach(cube))
    return votes


def elect(alive: Alive, votes: Counter[Cube]) -> Alive:
    """Los cubos que estarán vivos en el ciclo siguiente."""
    return {
        cube
        for cube, total in votes.items()
        if total == 3 or (total == 4 and cube in alive)
    }


def evolve(alive: Alive, reach: Reach, volumes: list[int]) -> Alive:
    """Los vivos al final, si cada ciclo ocupa como mucho esos volúmenes."""
    dimensions = len(next(iter(alive), ()))
    # Salvo en el plano, rara vez vive más de uno de cada ocho cubos.
    afford(
        f"Repartir votos en {dimensions} dimensiones",
        operations=sum(volumes[:-1]) // 8 * (2 * 3**dimensions + 60),
        memory=150 * volumes[-1],
    )

    def metered(voters: Alive, cycle: int) -> Iterator[Cube]:
        before, total = sum(volumes[:cycle]), sum(volumes[:-1])
        for done, cube in enumerate(voters):
            if done % 64 == 0:
                share = volumes[cycle] * done // len(voters)
                progress.report(before + share, total)
            yield cube

    for cycle in range(len(volumes) - 1):
        alive = elect(alive, poll(metered(alive, cycle), reach))
    return alive


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    volumes = [prod(seed.sides(dimensions, c)) for c in range(cycles + 1)]
    return len(evolve(lift(seed, dimensions), block, volumes))


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
