"""Saltamos de válvula útil en válvula útil, y podamos con una cota optimista.

Con el elefante, un primer reparto dice cuánto debe aportar, como poco, cada
ruta de uno mejor: solo se buscan las que llegan a eso.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.bits import pack, positions
from pasoapaso.errors import InputError
from pasoapaso.limits import Meter
from pasoapaso.y2022.day16.program import Rates, Tunnels, distances

START = "AA"
MOST_VALVES, MOST_USEFUL = 200, 30
LINE = (
    r"VALVE ([A-Z]{2}) HAS FLOW RATE=(\d{1,6}); "
    r"TUNNELS? LEADS? TO VALVES? ([A-Z]{2}(?:,[A-Z]{2})*)"
)
SAMPLE = "algo como «Valve KM has flow rate=7; tunnels lead to valves AA, TR»"


class Scan(NamedTuple):
    """El caudal y las vecinas de cada válvula."""

    rates: Rates
    tunnels: Tunnels


def parse(text: str) -> Scan:
    """Las válvulas, si están todas las que se nombran."""
    lines = parsing.lines(text)
    rates: Rates = {}
    tunnels: Tunnels = {}
    for line in lines:
        name, rate, neighbours = line.fields(LINE, SAMPLE)
        if name in rates:
            raise line.error(f"la válvula {name} ya tenía su línea.")
        rates[name], tunnels[name] = int(rate), neighbours.split(",")
    if len(rates) > MOST_VALVES or sum(map(bool, rates.values())) > MOST_USEFUL:
        raise InputError(
            f"admitimos hasta {MOST_VALVES} válvulas, {MOST_USEFUL} de ellas "
            "con caudal."
        )
    for line, name in zip(lines, tunnels, strict=True):
        for other in tunnels[name]:
            if other not in tunnels:
                raise line.error(
                    f"hay un túnel hacia {other}, pero esa válvula no tiene "
                    "línea. ¿Se ha cortado la entrada?"
                )
            if name not in tunnels[other]:
                raise line.error(
                    f"hay un túnel de {name} a {other}, pero la línea de "
                    f"{other} no lo menciona. ¿Se ha cortado al copiarla?"
                )
    if START not in rates:
        raise InputError(f"falta la válvula {START}, que es la de salida.")
    return Scan(rates, tunnels)


# Ir hasta una válvula y abrirla: su bit, su caudal, los minutos y su nombre.
Trip = tuple[int, int, int, str]
Trips = dict[str, list[Trip]]  # Desde cada sitio, de más caudal a menos.
# La presión, las válvulas abiertas y, en orden, sus nombres.
Plan = tuple[int, int, tuple[str, ...]]


def compress(scan: Scan) -> Trips:
    """Los viajes a las válvulas útiles, desde ellas y desde la salida."""
    rates, tunnels = scan
    within_reach = distances(tunnels, START)
    if any(rates[name] for name in rates.keys() - within_reach.keys()):
        caveats.warn(f"Hay válvulas con caudal sin camino desde {START}.")
    useful = sorted(filter(rates.get, within_reach), key=lambda v: -rates[v])
    trips = {}
    for here in [START, *useful]:
        far = distances(tunnels, here)
        trips[here] = [
            (1 << at, rates[there], far[there] + 1, there)
            for at, there in enumerate(useful)
        ]
    return trips


def ceiling(trips: list[Trip], time: int, taken: int, hop: int) -> int:
    """Más presión que esta no sale de las válvulas que siguen cerradas."""
    total, left = 0, time - hop
    for bit, rate, cost, _ in trips:
        if left <= 0:
            break
        if cost < time and not taken & bit:
            total += rate * left
            left -= hop
    return total


def shortest_hop(trips: Trips) -> int:
    """Lo mínimo que pasa entre abrir una válvula y abrir otra."""
    costs = (cost for row in trips.values() for _, _, cost, _ in row)
    return min((cost for cost in costs if cost > 1), default=1)


def search(
    trips: Trips, minutes: int, banned: int = 0, floor: int | None = None
) -> Iterator[Plan]:
    """Rutas entre las que está la mejor o, si hay `floor`, la mejor de cada
    conjunto de válvulas que pase de esa presión."""
    hop, bar = shortest_hop(trips), floor or 0
    seen: dict[tuple[str, int, int], int] = {}
    stack: list[tuple[str, int, Plan]] = [(START, minutes, (0, 0, ()))]
    while stack:
        here, time, plan = stack.pop()
        yield plan
        pressure, opened, route = plan
        if floor is None and pressure > bar:
            bar = pressure
        taken = opened | banned
        # La salida puede tener caudal, y abrirla no pide ningún viaje.
        if route and pressure + ceiling(trips[here], time, taken, hop) <= bar:
            continue
        if seen.get((here, time, opened), -1) >= pressure:
            continue
        seen[here, time, opened] = pressure
        for bit, rate, cost, there in reversed(trips[here]):
            if cost < time and not taken & bit:
                left = time - cost
                plan = pressure + rate * left, opened | bit, (*route, there)
                stack.append((there, left, plan))


def ranked(plans: Iterable[Plan], floor: int = -1) -> list[Plan]:
    """La mejor ruta de cada conjunto que pasa de `floor`, de más a menos."""
    best: dict[int, Plan] = {}
    for plan in plans:
        pressure, opened, _ = plan
        if pressure > (best[opened][0] if opened in best else floor):
            best[opened] = plan
    return sorted(best.values(), reverse=True)


def couples(ranking: list[Plan]) -> Iterator[tuple[Plan, Plan]]:
    """Cada ruta que tiene pareja, con la mejor que no pisa sus válvulas."""
    # Por cada válvula, un bit por cada ruta de la lista que no la abre.
    rows = "".join(f"{opened:0{MOST_USEFUL}b}" for _, opened, _ in ranking)
    spare = [pack(rows[at::MOST_USEFUL], "0") for at in range(MOST_USEFUL)]
    for plan in ranking:
        free = -1
        for valve in positions(plan[1]):
            free &= spare[~valve]
        if free:
            yield plan, ranking[(free & -free).bit_length() - 1]


def _meter() -> Meter:
    return Meter(
        "hay tantas válvulas a mano, y tan parecidas, que la búsqueda no "
        "acaba. Prueba con menos «minutes».",
        budget=4_000_000,
        usual=40_000,
    )


def alone(trips: Trips, minutes: int, banned: int = 0) -> Plan:
    """La mejor ruta que no abre ninguna válvula de `banned`."""
    return max(_meter().watch(search(trips, minutes, banned)))


def contenders(trips: Trips, minutes: int, floor: int) -> list[Plan]:
    """La clasificación, hasta la última ruta que pasa de `floor`."""
    return ranked(_meter().watch(search(trips, minutes, floor=floor)), floor)


def together(trips: Trips, minutes: int) -> tuple[Plan, Plan]:
    """Las dos rutas sin válvulas en común que más suman."""
    mine = alone(trips, minutes)
    leftovers = alone(trips, minutes, banned=mine[1])
    better = couples(contenders(trips, minutes, floor=leftovers[0]))
    return max([(mine, leftovers), *better], key=lambda p: p[0][0] + p[1][0])


def part1(scan: Scan, *, minutes: int = 30) -> int:
    """La mayor presión que libera una persona."""
    return alone(compress(scan), minutes)[0]


def part2(scan: Scan, *, minutes: int = 26) -> int:
    """La mayor presión que liberan una persona y un elefante."""
    return sum(plan[0] for plan in together(compress(scan), minutes))
