"""El dibujo de un mensaje: qué posiciones siguen vivas tras cada regla."""

from itertools import pairwise

from pasoapaso.scenes import Axis, Key, Link, Mark, Plot, Point, Rect, Role
from pasoapaso.y2020.day19.blocks import Blocks
from pasoapaso.y2020.day19.chart import chart
from pasoapaso.y2020.day19.model import Option, Rules

Hop = tuple[int, int]  # Dónde empieza una regla y dónde acaba.
Stage = tuple[int, list[Hop]]  # Una regla y sus saltos desde lo que sigue vivo.

MOST_STAGES = 6
MOST_HOPS = 60  # Los que se dibujan de cada regla.
MOST_PIECES = 100
NODES_ACROSS = 9  # Los que caben en un teléfono, con su número y sin tocarse.
OWNER_ROLES: dict[int | None, Role] = {42: "c1", 31: "c2"}
LEGEND = [
    Key("Posición viva", "active"),
    Key("Sin salida", "muted"),
    Key("Llega al final", "good"),
]


def stages(rules: Rules, message: str) -> list[Stage]:
    """Los saltos de la opción de la regla 0 que llega más lejos."""
    ends = chart(rules, message).ends

    def walk(option: Option) -> list[Stage]:
        found, alive = [], [0]
        for rule in option:
            hops = [(at, end) for at in alive for end in sorted(ends[rule, at])]
            found.append((rule, hops))
            alive = survivors(hops)
        return found

    def reach(walked: list[Stage]) -> tuple[list[int], int]:
        passed = sum(bool(hops) for _, hops in walked)
        return survivors(walked[-1][1])[-1:], passed

    if isinstance(rules[0], str):
        return walk((0,))
    best = max([walk(option) for option in rules[0]], key=reach)
    return best if len(best) <= MOST_STAGES else walk((0,))


def survivors(hops: list[Hop]) -> list[int]:
    """Las posiciones a las que llega algún salto."""
    return sorted({end for _, end in hops})


def trail(
    message: str, blocks: Blocks | None, walked: list[Stage], shown: int
) -> Plot:
    """El mensaje y, debajo, una fila por cada una de las primeras reglas."""
    length, complete = len(message), shown == len(walked)
    path = _winning_path(walked, length) if complete else []
    links: list[Mark] = []
    rows = [[0]]
    for row, (_, hops) in enumerate(walked[:shown]):
        winner = [(path[row], path[row + 1])] if path else []
        drawn = [hop for hop in hops[:MOST_HOPS] if hop not in winner]
        links += [Link(a, row, b, row + 1, "plain") for a, b in drawn]
        links += [Link(a, row, b, row + 1, "good") for a, b in winner]
        rows.append(survivors(drawn + winner))
    points: list[Mark] = []
    for row, alive in enumerate(rows):
        onward = {at for at, _ in walked[row][1]} if row < shown else set()
        roomy = all(
            (b - a) * NODES_ACROSS >= length for a, b in pairwise(alive)
        )
        for at in alive:
            is_alive = not complete and (at in onward or row == shown)
            role: Role = "active" if is_alive else "muted"
            role = "good" if path and path[row] == at else role
            points.append(Point(at, row, role, str(at) if roomy else ""))
    names = ["inicio", *[f"tras {rule}" for rule, _ in walked]]
    cut = any(len(hops) > MOST_HOPS for _, hops in walked)
    return Plot(
        Axis(-0.04 * length, length, ticks=()),
        Axis(len(walked) + 0.1, -1.2, ticks=list(enumerate(names))),
        [*_pieces(message, blocks), *links, *points],
        LEGEND,
        f"Solo {MOST_HOPS} saltos por regla" if cut else "",
        aspect=8 / (len(walked) + 2),
    )


def _winning_path(walked: list[Stage], length: int) -> list[int]:
    """Una posición por fila, del principio al final del mensaje, si la hay."""
    path = [length]
    for _, hops in reversed(walked):
        starts = [start for start, end in hops if end == path[0]]
        if not starts:
            return []
        path.insert(0, starts[0])
    return path


def _pieces(message: str, blocks: Blocks | None) -> list[Mark]:
    """La tira del mensaje: sus bloques, cada uno con su regla, o sus letras."""
    width = blocks.width if blocks else 1
    if len(message) > width * MOST_PIECES:
        return [Rect(0, -1.1, len(message), -0.5, "soft", "Un mensaje largo")]
    pieces: list[tuple[str, Role]] = [(letter, "soft") for letter in message]
    if blocks:
        pieces = [
            (str(owner or "?"), OWNER_ROLES.get(owner, "muted"))
            for owner in blocks.split(message)
        ]
    marks: list[Mark] = []
    for index, (label, role) in enumerate(pieces):
        left, right = index * width, min((index + 1) * width, len(message))
        gap = min(len(message) / 300, 0.2)
        marks.append(Rect(left + gap, -1.1, right - gap, -0.5, role, label))
    return marks
