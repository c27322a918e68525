"""Las figuras del artículo, pensadas para cuevas pequeñas."""

from string import ascii_uppercase

from pasoapaso.scenes import Frame, Frames, Grid, Key, Span, Table
from pasoapaso.spanish import count, listing
from pasoapaso.y2021.day11.explain import Cascade
from pasoapaso.y2021.day11.solution import FLASH, Cave, evolve, neighbours, step

QUEUE = [
    Key("", "empty"),
    Key("En la cola", "pending"),
    Key("Repartiendo", "active"),
    Key("Ya repartió", "soft"),
]


def queue(cave: Cave) -> Frames:
    """El primer paso, destello a destello."""
    near = neighbours(cave)
    after, flashes = step(cave.energy, near)
    cascade = Cascade(cave, cave.energy, flashes)

    def name(octopus: int) -> str:
        y, x = divmod(octopus, cave.width)
        return f"{ascii_uppercase[x]}{y + 1}"

    def frame(caption: str, levels: list[int], done: int, joined: int) -> Frame:
        cells = bytearray(len(levels))
        for turn, octopus in enumerate(flashes[:joined], start=1):
            cells[octopus] = 1 + (turn <= done) + (turn < done)
        grid = Grid(
            cave.width,
            bytes(cells),
            QUEUE,
            labels=list(map(str, levels)),
            columns=list(ascii_uppercase[: cave.width]),
            rows=[str(y + 1) for y in range(len(levels) // cave.width)],
            marks=[
                cascade.arrow(octopus, "ink")
                for octopus in flashes[:joined]
                if cascade.needs(octopus)
            ],
        )
        line: list[str | Span] = []
        for octopus in flashes[:joined]:
            line += Span(name(octopus), QUEUE[cells[octopus]].role), " "
        return Frame(
            caption, [grid, Table(["La lista de destellos"], [[line]])]
        )

    joined = 0
    for done in range(len(flashes) + 1):
        given = set(flashes[:done])
        levels = [
            level + 1 + len(given.intersection(others))
            for level, others in zip(cave.energy, near, strict=True)
        ]
        new = [at for at in flashes[joined:] if levels[at] >= FLASH]
        joined += len(new)
        giver = (
            f"Reparte {name(flashes[done - 1])}" if done else "Todos ganan 1"
        )
        verb = "llegan" if len(new) > 1 else "llega"
        news = f"{listing(map(name, new)) or 'Nadie más'} {verb} a 10"
        yield frame(f"{giver}. {news}.", levels, done, joined)
    ending = f"Se acabó la cola: los {joined} que han destellado vuelven a 0."
    yield frame(ending, list(after), joined + 1, joined)


def sweeps(cave: Cave) -> Frames:
    """Una cueva de una sola fila, tras cada pasada del primer paso."""
    levels, near = [level + 1 for level in cave.energy], neighbours(cave)
    octopuses, flashed = range(len(levels)), set[int]()
    cells, labels, moving = bytearray(), list[str](), True
    while moving:
        earlier = set(flashed)
        for at in octopuses:
            if levels[at] >= FLASH and at not in flashed:
                flashed.add(at)
                for other in near[at]:
                    levels[other] += 1
        moving = flashed != earlier
        cells += bytes((at in flashed) + (at in earlier) for at in octopuses)
        labels += map(str, levels)
    rows = [f"Pasada {n + 1}" for n in range(len(cells) // len(levels))]
    legend = [QUEUE[0], Key("Destella", "active"), Key("Ya destelló", "soft")]
    yield Frame(
        f"{len(cells)} revisiones para {count(len(flashed), 'destello')}.",
        [Grid(cave.width, bytes(cells), legend, labels=labels, rows=rows)],
    )


def score(cave: Cave, *, steps: int = 21) -> Frames:
    """Una fila por pulpo y una columna por paso, como en una partitura."""
    states = [cave.energy, *(energy for energy, _ in evolve(cave, steps))]
    levels = [level for row in zip(*states, strict=True) for level in row]
    yield Frame(
        f"El nivel de cada pulpo, al empezar y tras cada uno de {steps} pasos.",
        [
            Grid(
                len(states),
                bytes(not level for level in levels),
                [QUEUE[0], Key("Acaba de destellar", "active")],
                labels=list(map(str, levels)),
                columns=["" if n % 5 else str(n) for n in range(len(states))],
                rows=list(ascii_uppercase[: len(cave.energy)]),
            )
        ],
    )
