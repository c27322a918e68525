"""Las cascadas de cada paso, y cómo un grupo acaba absorbiendo a los demás."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Path,
    Plot,
    Point,
    Ramp,
    Role,
    allowed,
    highlights,
    thin,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day11.explain import MOST_SIDE, Cascade, why_next
from pasoapaso.y2021.day11.figures import queue, score, sweeps
from pasoapaso.y2021.day11.solution import (
    Cave,
    Energy,
    evolve,
    until_unison,
)

__all__ = ["part1", "part2", "queue", "score", "sweeps"]

Moment = tuple[int, Energy, Cascade]  # Un paso, con su número y su final.

# Media cueva destella de golpe: en colores vivos sería un fogonazo.
SHADES: list[Role] = ["empty", "muted", "soft"]
NAMES = {2: "De 1 a 3", 5: "De 4 a 6", 8: "De 7 a 9"}
LEVELS = [
    Key("Acaba de destellar", "pending", "0"),
    *(
        Key(NAMES.get(n, ""), SHADES[(n - 1) // 3], str(n))
        for n in range(1, 10)
    ),
    Key("", "empty", "0"),
]
IDLE = 10  # En `LEVELS`, el 0 de quien empieza así, sin haber destellado.
MOST_STEPS = 100  # Con más fotogramas, el reproductor iría demasiado deprisa.
MOST_CELLS = 3_000_000  # Entre todos los pasos que se guardan.
MOST_ARROWS = 200
MOST_DOTS = 1200


def part1(cave: Cave, *, steps: int = 100) -> Frames:
    """Cada paso, con flechas que dicen quién encendió a quién."""
    opening = allowed(min(MOST_STEPS, MOST_CELLS // len(cave.energy)))
    sizes, kept = [], []
    for done, energy, cascade in _moments(cave, evolve(cave, steps)):
        sizes.append(len(cascade.flashes))
        if done <= opening or done == steps:
            kept.append((done, energy, cascade))
    cells = cave.energy.replace(b"\0", bytes([IDLE]))
    yield Frame(
        f"Al empezar: {count(len(cave.energy), 'pulpo')}.{_note(cave)}",
        [_grid(cave, cells, LEVELS), _chart(cave, sizes, 0, [])],
        stats={"Paso": 0, "Destellos": 0, "Total": 0},
        step=0,
        answer=None if steps else 0,
        state=partial(_digits, cave, cave.energy),
    )
    for done, energy, cascade in kept:
        size, total = sizes[done - 1], sum(sizes[:done])
        skipped = "Saltamos al final. " * (done > opening + 1)
        yield Frame(
            f"{skipped}Paso {number(done)}: {count(size, 'destello')}. Van "
            f"{number(total)}.{_note(cave)}",
            [_sparks(cave, energy, cascade), _chart(cave, sizes, done, [])],
            stats={"Paso": done, "Destellos": size, "Total": total},
            step=done,
            answer=total if done == steps else None,
            state=partial(_digits, cave, energy),
        )


def part2(cave: Cave) -> Frames:
    """Una foto cada vez que destella un mismo pulpo: así nada parpadea."""
    sizes, company = [], Counter[int]()
    with suppress(NoSolution):
        for _, flashes in until_unison(cave):
            sizes.append(len(flashes))
            for octopus in flashes:
                company[octopus] += len(flashes)
    # El que más acompañado destella está en el grupo que acabará ganando.
    drawn = (at for at in company if max(divmod(at, cave.width)) < MOST_SIDE)
    witness = max(drawn, key=company.__getitem__)
    total, everyone = len(sizes), len(cave.energy)
    photos = (
        (done, energy, cascade)
        for done, energy, cascade in _moments(cave, evolve(cave, total))
        if highlights(not energy[witness] or done == total, True)
    )
    most = MOST_STEPS if total <= MOST_DOTS else 24
    kept = [photo for _, photo in thin(photos, most)]
    taken = [done for done, *_ in kept]
    y, x = divmod(witness, cave.width)
    for done, energy, cascade in kept:
        size = sizes[done - 1]
        news = f"destellan {number(size)} de {number(everyone)}."
        if size == everyone:
            news = "destellan todos a la vez."
        elif done == total:
            news = "la cueva se repite. Nunca destellarán todos a la vez."
        elif size == 1:
            news = "solo destella el testigo."
        grid = _grid(cave, energy, [Key("Acaba de destellar", "active")])
        grid = grid._replace(
            title="Una foto cada vez que destella el testigo (★)",
            ramp=Ramp("Energía", "1", "9", top=9),
            labels=[
                "★" if divmod(at, grid.width) == (y, x) else str(level)
                for at, level in enumerate(grid.cells)
            ],
            explain=cascade.why,
        )
        yield Frame(
            f"Paso {number(done)}: {news}{_note(cave)}",
            [grid, _chart(cave, sizes, done, taken)],
            stats={"Paso": done, "Destellos": size},
            step=done,
            answer=done if size == everyone else None,
            state=partial(_digits, cave, energy),
        )


def _moments(
    cave: Cave, results: Iterable[tuple[Energy, list[int]]]
) -> Iterator[Moment]:
    before = cave.energy
    for done, (energy, flashes) in enumerate(results, start=1):
        yield done, energy, Cascade(cave, before, flashes)
        before = energy


def _grid(cave: Cave, cells: bytes, legend: list[Key]) -> Grid:
    width = min(cave.width, MOST_SIDE)
    rows = range(0, len(cells), cave.width)[:MOST_SIDE]
    corner = b"".join(cells[at : at + width] for at in rows)
    return Grid(width, corner, legend, explain=partial(why_next, cave))


def _sparks(cave: Cave, energy: Energy, cascade: Cascade) -> Grid:
    dragged = [
        octopus
        for octopus in cascade.flashes
        if cascade.needs(octopus) and cascade.shows(octopus)
    ]
    fits = len(energy) <= MOST_ARROWS
    return _grid(cave, energy, LEVELS)._replace(
        marks=[cascade.arrow(octopus, "ink") for octopus in dragged if fits],
        explain=cascade.why,
    )


def _chart(cave: Cave, sizes: list[int], done: int, taken: list[int]) -> Plot:
    """Los destellos de cada paso, y una línea por los pasos de `taken`."""
    stride = len(sizes) // MOST_DOTS + 1
    points = list(enumerate(sizes[:done], start=1))
    marks: list[Mark] = [Path(points[::stride], "plain", dotted=bool(taken))]
    legend = []
    if taken:
        marks.append(Path([points[at - 1] for at in taken if at <= done], "c2"))
        legend = [
            Key("Cada paso", "plain"),
            Key("Los del testigo (línea)", "c2"),
        ]
    marks += [Point(*point, "ink") for point in points[-1:]]
    return Plot(
        Axis(0, max(len(sizes), 1), "Paso"),
        Axis(0, len(cave.energy), "Destellos"),
        marks,
        legend,
        aspect=1.5,
    )


def _digits(cave: Cave, energy: Energy) -> str:
    text = "".join(map(str, energy))
    rows = range(0, len(text), cave.width)
    return "\n".join(text[at : at + cave.width] for at in rows)


def _note(cave: Cave) -> str:
    side = max(cave.width, len(cave.energy) // cave.width)
    return " Solo se dibuja una esquina." if side > MOST_SIDE else ""
