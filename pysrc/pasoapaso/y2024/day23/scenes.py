"""Los tríos de cada «t», la búsqueda del grupo mayor y la forma de la red."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Panel,
    Plot,
    Role,
    bars,
    thin,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2024.day23 import program, solution
from pasoapaso.y2024.day23.panels import (
    MOST_LABELLED,
    MOST_NAMED,
    matrix,
    picture,
)
from pasoapaso.y2024.day23.program import Group, Network
from pasoapaso.y2024.day23.solution import Step

MOST_FRAMES = 150
TRIOS = [
    Key("El de la «t»", "active"),
    Key("Vecino", "c1"),
    Key("Cierra un trío", "strong"),
    Key("Ya contado", "c3"),
]
PARTY = [Key("En el grupo", "strong"), Key("Candidato", "pending")]


def part1(network: Network) -> Frames:
    """Cada conexión entre dos vecinos de un equipo cierra un trío con él."""
    found = list(solution.suspects(network))
    if not found:
        panels = picture(network, min(network), {}, lambda a, b: "plain", [])
        caption = "Ningún nombre empieza por «t»: no hay tríos que contar."
        yield Frame(caption, panels, {"Tríos": 0}, answer=0)
    for line in tally((trios for *_, trios in found), ("Equipo", "Tríos")):
        name, around, trios = found[line.at]
        roles: dict[str, Role] = dict.fromkeys(network[name], "c3")
        roles.update(dict.fromkeys(around, "c1"))
        roles[name] = "active"
        yield line.frame(
            f"El equipo {name} tiene {count(len(network[name]), 'vecino')}, y "
            f"forma {count(trios, 'trío nuevo', 'tríos nuevos')}. Total: "
            f"{number(line.total)}.",
            picture(network, name, roles, partial(_closing, roles), TRIOS),
            partial(
                _trios, network, [name for name, *_ in found[: line.at + 1]]
            ),
        )


def part2(network: Network) -> Frames:
    """La búsqueda. En una red grande, solo los grupos que ya no crecen."""
    answer = solution.part2(network)
    winner = tuple(answer.split(","))
    last = 0
    for last, (step, record) in thin(_moments(network), MOST_FRAMES):
        group, candidates = step
        caption = (
            f"Grupo de {len(group)}: {first_few(sorted(group), MOST_NAMED)}. "
        )
        if candidates:
            caption += f"Pueden entrar: {first_few(sorted(candidates), 5)}."
        elif len(group) > record:
            caption += "No entra nadie más. ¡Récord!"
        else:
            caption += "No entra nadie más, e iguala el récord."
        best = record if candidates else len(group)
        stats = {"Grupo": len(group), "Récord": best}
        state = partial(_described, step)
        yield Frame(caption, _party(network, step), stats, last, state=state)
    step = winner, set()
    yield Frame(
        f"Ninguna otra rama puede superar este grupo de {len(winner)}: "
        f"{first_few(winner, MOST_NAMED)}.",
        _party(network, step),
        {"Grupo": len(winner), "Récord": len(winner)},
        last + 1,
        answer,
        partial(_described, step),
    )


def growth(network: Network) -> Frames:
    """Todos los grupos de una red pequeña, en el orden en que nacen."""
    for groups in list(_levels(network))[1:]:
        for group in sorted(groups):
            common = set.intersection(*(network[name] for name in group))
            guests = {name for name in common if name > group[-1]}
            if guests or len(group) > 2:
                names = first_few(sorted(guests), MOST_NAMED)
                news = f"cabe añadir a {names}" if guests else "no cabe nadie"
                yield Frame(
                    f"Tras {','.join(group)} {news}.",
                    _party(network, (group, guests)),
                )


def sizes(network: Network) -> Frames:
    """Cuántos grupos hay de cada tamaño."""
    amounts = [len(groups) for groups in _levels(network)]
    ticks = [(at, str(at + 1)) for at in range(len(amounts))]
    across = Axis(-0.6, len(amounts) - 0.4, "Equipos en el grupo", ticks)
    up = Axis(0, max(amounts) * 1.12, "Grupos")
    for at, amount in enumerate(amounts):
        roles: list[Role] = ["soft"] * at
        roles.append("active")
        marks = bars(amounts[: at + 1], roles, [""] * at + [number(amount)])
        yield Frame(
            f"Hay {count(amount, 'grupo')} de {count(at + 1, 'equipo')}. Con "
            f"los anteriores, van {number(sum(amounts[: at + 1]))}.",
            [Plot(across, up, marks)],
        )


def gangs(network: Network) -> Frames:
    """Las mismas conexiones, por orden alfabético y por pandillas."""
    names, winner = sorted(network), set(solution.part2(network).split(","))

    def first_mate(name: str) -> str:
        return min(n for n in names if len(network[n] & network[name]) >= 3)

    def colour(a: str, b: str) -> Role:
        return "strong" if {a, b} <= winner else "plain"

    legend = [Key("Del grupo mayor", "strong")]
    mixed = matrix(network, names, colour, legend, "Por orden alfabético")
    tidy = sorted(names, key=first_mate)
    yield Frame(
        f"Son {len(names)} equipos, cada uno con su fila y su columna.",
        [
            mixed,
            matrix(network, tidy, colour, legend, "Por pandillas"),
        ],
    )


def _closing(roles: dict[str, Role], a: str, b: str) -> Role:
    ends = {roles.get(a), roles.get(b)}
    if None in ends:
        return "plain"
    return "active" if "active" in ends else "c3" if "c3" in ends else "strong"


def _party(network: Network, step: Step) -> list[Panel]:
    group, candidates = step
    roles: dict[str, Role] = dict.fromkeys(candidates, "pending")
    roles.update(dict.fromkeys(group, "strong"))

    def colour(a: str, b: str) -> Role:
        ends = {roles.get(a), roles.get(b)}
        if ends == {"strong", "pending"}:
            return "pending"
        return "strong" if ends == {"strong"} else "plain"

    is_small = len(network) <= MOST_LABELLED
    legend = PARTY if is_small else PARTY[:1]
    return picture(network, group[0], roles, colour, legend)


def _moments(network: Network) -> Iterator[tuple[Step, int]]:
    """Los pasos que se dibujan, cada uno con el récord que había."""
    record = 0
    for group, candidates in solution.search(network):
        if group and (len(network) <= MOST_LABELLED or not candidates):
            yield (group, candidates), record
        record = record if candidates else len(group)


def _levels(network: Network) -> Iterator[list[Group]]:
    groups: list[Group] = [(name,) for name in network]
    while groups:
        yield groups
        groups = program.larger(groups, network)


def _trios(network: Network, hosts: list[str]) -> str:
    trios = {
        ",".join(sorted([host, a, b]))
        for host in hosts
        for a, b in combinations(network[host], 2)
        if b in network[a]
    }
    return titled("Tríos contados", sorted(trios))


def _described(step: Step) -> str:
    group, candidates = (",".join(sorted(names)) for names in step)
    return f"Grupo: {group}\nCandidatos: {candidates or 'ninguno'}"
