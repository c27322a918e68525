"""Una red pequeña se dibuja entera; de una grande, un vecindario y un censo."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from string import ascii_lowercase

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Link,
    Mark,
    Panel,
    Plot,
    Point,
    Role,
    diagram,
    on_ring,
    unlisted,
)
from pasoapaso.spanish import count, first_few
from pasoapaso.y2024.day23.program import Network

MOST_LABELLED = 16  # Equipos en el corro.
MOST_SIDE = 20
MOST_NAMED = 14

Roles = Mapping[str, Role]
Colour = Callable[[str, str], Role]  # El papel de una conexión.

BASE = [Key("", "empty"), Key("", "muted"), Key("Conexión", "plain")]


def picture(
    network: Network,
    host: str,
    roles: Roles,
    colour: Colour,
    legend: Sequence[Key],
) -> list[Panel]:
    """La red en torno a `host`, con esos papeles para equipos y conexiones."""
    if len(network) <= MOST_LABELLED:
        return [ring(network, roles, colour, legend)]
    around = network[host]
    order = sorted(
        around, key=lambda n: (n not in roles, -len(network[n] & around), n)
    )
    title = f"{host} y sus {count(len(around), 'vecino')}"
    if len(around) >= MOST_SIDE:
        title = f"{host} y {MOST_SIDE - 1} de sus {len(around)} vecinos"
    names = [host, *order][:MOST_SIDE]
    rows = [f" {name}" for name in names]  # Con sitio para «mm».
    grid = matrix(network, names, colour, legend, title)
    return [
        grid._replace(columns=names, rows=rows),
        census(network, roles, legend),
    ]


def ring(
    network: Network, roles: Roles, colour: Colour, legend: Sequence[Key]
) -> Plot:
    """Todos los equipos en corro, por orden alfabético."""
    at = {n: on_ring(i, len(network)) for i, n in enumerate(sorted(network))}
    links = [
        Link(
            *at[a], *at[b], "muted" if colour(a, b) == "plain" else colour(a, b)
        )
        for a, b in combinations(at, 2)
        if b in network[a]
    ]
    marks: list[Mark] = [*sorted(links, key=lambda link: link.role != "muted")]
    marks += [Point(*at[name], roles.get(name, "empty"), name) for name in at]
    span = -1.12, 1.12
    return diagram(span, span, marks, legend, same_scale=True, aspect=1.5)


def matrix(
    network: Network,
    names: list[str],
    colour: Colour,
    legend: Sequence[Key],
    title: str,
) -> Grid:
    """Una casilla por pareja de esos equipos, llena si están conectados."""
    keys = [*BASE, *legend]
    codes = {key.role: at for at, key in enumerate(keys)}

    def why(x: int, y: int) -> Explanation:
        a, b = names[y], names[x]
        if a == b:
            return Explanation(_introduced(network, a))
        common = count(len(network[a] & network[b]), "vecino")
        verb = "tienen" if b in network[a] else "no tienen"
        text = f"Los equipos {a} y {b} {verb} conexión, y comparten {common}."
        return Explanation(text, [(y, x, "ink")])

    cells = bytes(
        codes[colour(a, b)] if b in network[a] else a == b
        for a in names
        for b in names
    )
    return Grid(len(names), cells, keys, title, explain=why)


def census(network: Network, roles: Roles, legend: Sequence[Key]) -> Grid:
    """Una casilla por nombre posible: su fila y su columna son sus letras."""
    keys = unlisted([*BASE[:2], *legend])
    codes = {key.role: at for at, key in enumerate(keys)}
    letters = list(ascii_lowercase)
    cells = bytearray(len(letters) ** 2)

    def place(name: str) -> tuple[int, int]:
        return ord(name[1]) - ord("a"), ord(name[0]) - ord("a")

    def why(x: int, y: int) -> Explanation:
        name = letters[y] + letters[x]
        if name not in network:
            return Explanation(f"Ningún equipo se llama {name}.")
        return Explanation(
            _introduced(network, name),
            [(*place(other), "ink") for other in sorted(network[name])],
        )

    for name in network:
        x, y = place(name)
        cells[y * len(letters) + x] = codes[roles.get(name, "muted")]
    title = "Todos, por su primera y su segunda letra"
    return Grid(
        len(letters),
        bytes(cells),
        keys,
        title,
        columns=letters,
        rows=letters,
        explain=why,
    )


def _introduced(network: Network, name: str) -> str:
    around = first_few(sorted(network[name]), MOST_NAMED)
    return f"El equipo {name} está conectado con {around}."
