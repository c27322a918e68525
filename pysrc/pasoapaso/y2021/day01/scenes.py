"""Dos ventanas recorren el fondo; solo se enciende lo que no comparten."""

from itertools import accumulate

from pasoapaso import scenes
from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Panel,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    Span,
    Table,
    spread,
    thin,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day01.solution import increases

MOST_BARS = 12
MOST_DIGITS = 36  # Las cifras que caben, entre todas las barras.
OPENING = 16  # Las comparaciones que se ven una a una, antes de ir a saltos.
PAIR = [Key("La anterior", "c1"), Key("La nueva", "c2")]
ENDS = [Key("Sale", "c1"), Key("En las dos", "plain"), Key("Entra", "c2")]


def part1(depths: list[int]) -> Frames:
    """Cada medida, contra la anterior."""
    return _sweep(depths, 1)


def part2(depths: list[int], *, window: int = 3) -> Frames:
    """Cada ventana contra la anterior: deciden sus extremos."""
    return _sweep(depths, window)


class Camera:
    """Las barras de cerca: siempre igual de anchas y a la misma escala."""

    def __init__(self, depths: list[int], gap: int, starts: list[int]) -> None:
        self.depths, self.gap = depths, gap
        deepest = max(*depths, 1)
        self.fitting = min(MOST_BARS, MOST_DIGITS // (len(str(deepest)) + 1))
        self.size = max(gap + 1, self.fitting)
        pages = [[depths[at] for at in self.page(start)] for start in starts]
        relief = max(max(page) - min(page) for page in pages)
        # En lo hondo, las barras enteras parecerían todas iguales.
        self.shortest = relief // 6 + 1
        self.is_cropped = 2 * (relief + self.shortest) < deepest
        self.span = relief + self.shortest if self.is_cropped else deepest

    def page(self, start: int) -> range:
        """Las barras no se mueven hasta que las ventanas llegan al borde."""
        first = start - start % (self.size - self.gap)
        middle = first + self.size // 2
        return scenes.window(len(self.depths), middle, self.size)

    def top(self, page: range) -> int:
        """La profundidad de la que cuelgan esas barras."""
        highest = min(self.depths[at] for at in page)
        return max(highest - self.shortest, 0) if self.is_cropped else 0


def _sweep(depths: list[int], gap: int) -> Frames:
    totals = list(accumulate(map(int, increases(depths, gap))))
    profile = spread(depths, 250)
    if not totals:
        yield Frame(
            f"Con {count(len(depths), 'medida')} no hay nada que comparar: "
            f"hacen falta al menos {gap + 1}.",
            [_overview(profile, len(depths) - 1, depths[-1])],
            stats={"Aumentos": 0},
            answer=0,
        )
        return
    starts = range(len(totals))
    later = [start for _, start in thin(starts[OPENING:], 40)]
    moments = [*starts[:OPENING], *later]
    camera = Camera(depths, gap, moments)
    for start in moments:
        end, total = start + gap, totals[start]
        panels: list[Panel] = [_close_up(camera, start, end)]
        if len(depths) > MOST_BARS:
            panels.append(_overview(profile, end, depths[end]))
        if gap > 1:
            panels.append(_sums(depths[start : end + 1]))
        yield Frame(
            f"{_verdict(depths[start], depths[end], gap)} "
            f"Total: {count(total, 'aumento')}.",
            panels,
            stats={"Línea": end + 1, "Medida": depths[end], "Aumentos": total},
            step=start,
            answer=total if start == starts[-1] else None,
        )


def _verdict(before: int, after: int, gap: int) -> str:
    change = "aumenta" if after > before else "disminuye"
    change = "no cambia" if after == before else change
    if gap == 1:
        return f"De {number(before)} a {number(after)}: {change}."
    return f"Sale {number(before)} y entra {number(after)}: la suma {change}."


def _close_up(camera: Camera, start: int, end: int) -> Plot:
    """Las medidas cuelgan de la superficie; debajo van las dos ventanas."""
    depths, shown = camera.depths, camera.page(start)
    top = camera.top(shown)
    lengths = {at: (depths[at] - top) / camera.span for at in shown}
    roles: dict[int, Role] = dict.fromkeys(range(start, end), "plain")
    roles |= {start: "c1", end: "c2"}
    marks: list[Mark] = [
        Rect(at - 0.4, 0, at + 0.4, length, roles.get(at, "muted"))
        for at, length in lengths.items()
    ]
    marks.append(Link(start, lengths[start], end + 0.5, lengths[start], "ink"))
    for at in shown if camera.size == camera.fitting else (start, end):
        # Bajo la raya, para que no tache el número.
        foot = max(lengths[at], lengths[start] if start < at <= end else 0)
        marks.append(Label(at, foot, number(depths[at]), "below"))
    is_wide = end - start > 1
    if is_wide:
        marks.append(Rect(start - 0.4, 1.24, end - 0.6, 1.38, "c1", "A"))
        marks.append(Rect(start + 0.6, 1.42, end + 0.4, 1.56, "c2", "B"))
    ticks = [(at, number(at + 1)) for at in shown]
    return Plot(
        Axis(shown[0] - 0.5, shown[-1] + 0.5, "Línea", ticks),
        Axis(1.6 if is_wide else 1.2, 0, ticks=()),
        marks,
        ENDS if is_wide else PAIR,
        f"Profundidad, a partir de {number(top)}" if top else "Profundidad",
        aspect=1.8,
    )


def _overview(profile: list[tuple[int, int]], at: int, depth: int) -> Plot:
    points = [(index + 1, value) for index, value in profile]
    deepest = max(depth, 1, *(value for _, value in profile))
    return Plot(
        Axis(1, max(points[-1][0], 2), "Línea"),
        Axis(deepest, 0),
        [Path(points, "strong"), Point(at + 1, depth, "active")],
        title="Todo el fondo",
        aspect=2.4,
    )


def _sums(values: list[int]) -> Table:
    first, *shared, last = values
    common = sum(shared)
    leaves, enters = Span(number(first), "c1"), Span(number(last), "c2")
    return Table(
        ["Ventana", "Común", "Propio", "Suma"],
        [
            ["A", number(common), leaves, number(common + first)],
            ["B", number(common), enters, number(common + last)],
        ],
    )
