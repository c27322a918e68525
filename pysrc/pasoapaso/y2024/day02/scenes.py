"""Cada informe como una línea quebrada, con su mal salto y su remedio."""

from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Span,
    Table,
    number_label,
    titled,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import number, shorten, signed
from pasoapaso.y2024.day02.generate import as_text
from pasoapaso.y2024.day02.program import DOWN, UP, Report, is_safe, without
from pasoapaso.y2024.day02.solution import first_fault, spare

MOST_LEVELS = 9
LEGEND = [
    Key("Buen salto", "c1"),
    Key("Mal salto", "bad"),
    Key("Puente", "good"),
]
VERDICTS = {True: Span("✓", "good"), False: Span("✗", "bad")}


def part1(reports: list[Report]) -> Frames:
    """Un solo mal salto condena el informe."""
    return _checking(reports, forgives=False)


def part2(reports: list[Report]) -> Frames:
    """Un puente puede pasar por encima de un nivel."""
    return _checking(reports, forgives=True)


def removals(reports: list[Report], *, line: int = 0) -> Frames:
    """Todas las formas de quitarle un nivel a un informe."""
    report = reports[line]
    for index, level in enumerate(report):
        rows: list[list[Cell]] = [
            [
                _levels(report, at),
                VERDICTS[is_safe(without(report, at))],
                "◂" * (at == index),
            ]
            for at in range(len(report))
        ]
        table = Table([], rows)
        news = _diagnosis(without(report, index))
        yield Frame(f"Sin el {level}: {news}.", [_chart(report, index), table])


def _checking(reports: list[Report], forgives: bool) -> Frames:
    sound = list(map(is_safe, reports))
    dropped = [
        spare(report) if forgives and not is_sound else None
        for report, is_sound in zip(reports, sound, strict=True)
    ]
    passes = [a or b is not None for a, b in zip(sound, dropped, strict=True)]
    for line in tally(passes, ("Informe", "Seguros")):
        report, index = reports[line.at], dropped[line.at]
        news = _diagnosis(report)
        if index is not None:
            news += f", pero se arregla sin el {number(report[index])}"
        elif forgives and not sound[line.at]:
            news += ", y no tiene arreglo"
        rows: list[list[Cell]] = [
            [_levels(reports[at], dropped[at]), VERDICTS[passes[at]]]
            if at <= line.at
            else [_levels(reports[at], None), " "]
            for at in line.near
        ]
        chart = _chart(report, index)._replace(legend=LEGEND[: 2 + forgives])
        yield line.frame(
            f"Informe {line.step}: {news}. Seguros: {number(line.total)}.",
            [chart, Table([], rows)],
            partial(_safe_ones, reports, passes, line.step),
        )


def _direction(report: Report) -> set[int]:
    """El sentido de la mayoría de los saltos."""
    votes = sum((a < b) - (a > b) for a, b in pairwise(report))
    return UP if votes >= 0 else DOWN


def _diagnosis(report: Report) -> str:
    allowed = _direction(report)
    if (fault := first_fault(report, allowed)) is None:
        return f"{'sube' if allowed is UP else 'baja'} sin sobresaltos"
    a, b = report[fault : fault + 2]
    if a == b:
        return f"repite el {number(a)}"
    kind = "salta demasiado" if abs(b - a) > 3 else "va al revés"
    return f"del {number(a)} al {number(b)} {kind}"


def _chart(report: Report, gone: int | None) -> Plot:
    """Los niveles y sus saltos, con un puente que esquiva al que se quita."""
    rest = report if gone is None else without(report, gone)
    allowed = _direction(rest)
    focus = first_fault(report, allowed) if gone is None else gone
    near = window(len(report), focus or 0, MOST_LEVELS)
    low = min(report[at] for at in near)
    heights = {at: report[at] - low for at in near}
    marks: list[Mark] = [
        Link(a, heights[a], b, heights[b], "muted")
        for a, b in pairwise(near)
        if gone in (a, b)
    ]
    for a, b in pairwise(at for at in near if at != gone):
        key = LEGEND[0 if b == a + 1 else 2]
        link = Link(a, heights[a], b, heights[b], key.role)
        if (jump := report[b] - report[a]) not in allowed:
            link = link._replace(role="bad", label=signed(jump))
        marks.append(link)
    for at in near:
        name = number_label(report[at])
        marks.append(
            Point(at, heights[at], "active" if at == gone else "plain", name)
        )
    top = max(*heights.values(), 4)
    title = "Solo un trozo del informe" if len(near) < len(report) else ""
    across = Axis(near[0] - 0.3, near[-1] + 0.3, ticks=())
    up = Axis(-top / 20, top * 1.05, ticks=())
    return Plot(across, up, marks, LEGEND, title, aspect=1.6)


def _levels(report: Report, gone: int | None) -> Cell:
    pieces: list[str | Span] = []
    for at, level in enumerate(report[:MOST_LEVELS]):
        text = shorten(str(level), 6)
        pieces += Span(text, "active") if at == gone else text, " "
    return [*pieces[:-1], " …" * (len(report) > MOST_LEVELS)]


def _safe_ones(reports: list[Report], passes: list[bool], read: int) -> str:
    lines = (as_text([reports[at]]) for at in range(read) if passes[at])
    return titled(f"Informes seguros hasta la línea {read}", lines)
