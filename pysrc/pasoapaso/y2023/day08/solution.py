"""Cada fantasma acaba dando vueltas, y dos horarios se funden en uno.

No supone que las llegadas vayan a intervalos iguales: si van, el teorema chino
del resto da el mínimo común múltiplo de siempre.
"""

from collections.abc import Iterator
from itertools import product
from math import gcd, lcm
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import PATIENCE, Meter, afford
from pasoapaso.spanish import number

NODE = r"([0-9A-Z]{3}) += +\(([0-9A-Z]{3}),([0-9A-Z]{3})\)"


class Network(NamedTuple):
    """Los giros, y adónde se va desde cada nodo con cada uno."""

    turns: str
    left: dict[str, str]
    right: dict[str, str]

    def moves(self) -> list[dict[str, str]]:
        """La tabla que hay que consultar en cada giro."""
        return [self.left if turn == "L" else self.right for turn in self.turns]

    def ending(self, letters: str) -> list[str]:
        """Los nodos cuyo nombre acaba así, por orden alfabético."""
        return sorted(node for node in self.left if node.endswith(letters))


def parse(text: str) -> Network:
    """El mapa, si ningún nodo tiene dos líneas."""
    head, body = parsing.sections(text, "los giros", "los nodos")
    network = Network(parsing.single(head, "los giros").only("LR"), {}, {})
    _, left, right = network
    for line in body:
        node, *exits = line.fields(NODE, "algo como «SOL = (MAR, LUZ)»")
        if node in left:
            raise line.error(f"el nodo «{node}» ya tenía su línea.")
        left[node], right[node] = exits
    return network


class Schedule(NamedTuple):
    """Un horario: pasados `tail` pasos, todo se repite cada `period`."""

    tail: int
    period: int
    arrivals: set[int]  # Las de la cola y las de la primera vuelta.

    def fold(self, time: int) -> int:
        """El paso de la primera vuelta que es igual que ese."""
        return self.tail + 1 + (time - self.tail - 1) % self.period

    def includes(self, time: int) -> bool:
        """Si en ese paso hay una llegada."""
        return (self.fold(time) if time > self.tail else time) in self.arrivals

    def recurring(self) -> list[int]:
        """Las llegadas que se repiten."""
        return [time for time in self.arrivals if time > self.tail]


def follow(network: Network, starts: list[str], ending: str) -> list[Schedule]:
    """El horario de llegadas a los nodos que acaban así, desde cada salida."""
    moves, goals = network.moves(), set(network.ending(ending))
    meter = Meter(
        "los caminos de este mapa tardan demasiado en repetirse.",
        budget=PATIENCE // 4,
    )
    schedules = []
    for node in starts:
        # Solo miramos al empezar los giros: entonces el nodo lo decide todo.
        seen: dict[str, int] = {}
        arrivals, time = set(), 0
        while node not in seen:
            seen[node] = time
            meter.spend(len(moves))
            for move in moves:
                try:
                    node = move[node]
                except KeyError:
                    raise InputError(
                        f"el camino pasa por «{node}», que no tiene línea. "
                        "¿Falta un trozo de la entrada?"
                    ) from None
                time += 1
                if node in goals:
                    arrivals.add(time)
        schedules.append(Schedule(seen[node], time - seen[node], arrivals))
    return schedules


def together(a: Schedule, b: Schedule) -> Schedule:
    """El horario de los pasos que están en los dos."""
    if a.tail < b.tail:
        a, b = b, a
    early = {time for time in a.arrivals if time <= a.tail and b.includes(time)}
    both = Schedule(a.tail, lcm(a.period, b.period), early)
    shared = gcd(a.period, b.period)
    inverse = pow(a.period // shared, -1, b.period // shared)
    for one, other in product(a.recurring(), b.recurring()):
        if (other - one) % shared == 0:
            laps = (other - one) // shared * inverse
            both.arrivals.add(both.fold(one + laps * a.period))
    return both


def ghosts(network: Network) -> dict[str, Schedule]:
    """El horario de cada fantasma."""
    if not (starts := network.ending("A")):
        raise NoSolution("Ningún nodo acaba en «A»: no hay fantasmas.")
    return dict(zip(starts, follow(network, starts, "Z"), strict=True))


def meetings(schedules: dict[str, Schedule]) -> Iterator[int]:
    """La primera coincidencia de un fantasma, de dos, de tres…"""
    common = Schedule(0, 1, {1})
    for name, schedule in schedules.items():
        if not schedule.arrivals:
            raise NoSolution(
                f"El fantasma de «{name}» no pisa nunca un nodo acabado en «Z»."
            )
        pairs = len(common.arrivals) * len(schedule.arrivals)
        afford("Cruzar las llegadas de tantos fantasmas", memory=200 * pairs)
        common = together(common, schedule)
        if not common.arrivals:
            raise NoSolution(
                f"El fantasma de «{name}» nunca está en una meta a la vez que "
                "todos los anteriores, por orden alfabético."
            )
        yield min(common.arrivals)


def part1(network: Network) -> int:
    """Los pasos que hay de AAA a ZZZ."""
    if "AAA" not in network.left:
        raise NoSolution(
            "No hay ningún nodo «AAA» del que salir. Es lo que pasa con el "
            "ejemplo de la parte 2, que solo sirve para ella."
        )
    (schedule,) = follow(network, ["AAA"], "ZZZ")
    if not schedule.arrivals:
        raise NoSolution("El camino se repite sin haber pasado por «ZZZ».")
    return min(schedule.arrivals)


def part2(network: Network) -> int:
    """El primer paso en el que todos los fantasmas están en una meta."""
    schedules = ghosts(network)
    answer = max(meetings(schedules))
    usual = lcm(*(min(each.arrivals) for each in schedules.values()))
    if usual != answer:
        caveats.warn(
            "A diferencia de las entradas de verdad, aquí no vale el mínimo "
            f"común múltiplo de las primeras llegadas, {number(usual)}. La "
            "respuesta sale de cruzar los horarios completos."
        )
    return answer
