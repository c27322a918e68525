"""Los tríos se buscan desde las «t»; el grupo mayor, con pivote y con poda.

Nada depende de cómo están hechas las redes del puzle, salvo la rapidez.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pasoapaso import caveats, parsing
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day23.program import Group, Network


def parse(text: str) -> Network:
    """Los vecinos de cada equipo. Repetir una conexión no cambia nada."""
    network = defaultdict(set)
    for line in parsing.lines(text):
        a, b = line.fields(
            "([a-z][a-z])-([a-z][a-z])", "dos nombres de dos letras: «ab-cd»"
        )
        if a == b:
            raise line.error(f"el equipo {a} no se conecta consigo mismo.")
        network[a].add(b)
        network[b].add(a)
    return dict(network)


def suspects(network: Network) -> Iterator[tuple[str, set[str], int]]:
    """Cada «t», sus vecinos salvo las anteriores, y sus tríos con ellos."""
    done: set[str] = set()
    for name in sorted(name for name in network if name[0] == "t"):
        around = network[name] - done
        links = sum(len(network[other] & around) for other in around) // 2
        yield name, around, links
        done.add(name)


def part1(network: Network) -> int:
    """Cuántos tríos tienen algún equipo que empieza por «t»."""
    return sum(trios for _, _, trios in suspects(network))


Step = tuple[Group, set[str]]  # Un grupo, y los candidatos a entrar en él.


def branches(step: Step, network: Network) -> list[Step]:
    """El grupo, ampliado con el pivote o con quien no sea vecino suyo."""
    group, candidates = step
    pivot = max(sorted(candidates), key=lambda c: len(candidates & network[c]))
    left, found = set(candidates), []
    for guest in sorted(candidates - network[pivot]):
        found.append(((*group, guest), left & network[guest]))
        left.remove(guest)
    return found


def search(network: Network) -> Iterator[Step]:
    """Los pasos de la búsqueda que aún podrían igualar el récord."""
    record = 0
    stack: list[Step] = [((), set(network))]
    while stack:
        group, candidates = step = stack.pop()
        if len(group) + len(candidates) >= record:
            yield step
            if candidates:
                stack += reversed(branches(step, network))
            else:
                record = len(group)


def metered(steps: Iterable[Step]) -> Iterator[Step]:
    """Los mismos pasos, mientras la búsqueda no se dispare."""
    meter = Meter(
        "esta red es mucho más tupida que las del puzle, y la búsqueda del "
        "grupo mayor no termina.",
        budget=PATIENCE,
    )
    for step in steps:
        size = len(step[1])
        meter.spend(40 + size * (4 + size // 4))
        yield step


def part2(network: Network) -> str:
    """Los nombres del mayor grupo conectado todos con todos."""
    closed = [group for group, left in metered(search(network)) if not left]
    best = [sorted(group) for group in closed if len(group) == len(closed[-1])]
    if len(best) > 1:
        caveats.warn(
            f"Hay {number(len(best))} grupos de {count(len(best[0]), 'equipo')}"
            ", y en el puzle el mayor es único. Damos el primero por orden "
            "alfabético."
        )
    return ",".join(min(best))
