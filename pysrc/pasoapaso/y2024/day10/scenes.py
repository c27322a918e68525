"""Los senderos de cada inicio, y lo que baja de las cimas nivel a nivel."""

from functools import partial

from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    budget,
    framed,
    titled,
)
from pasoapaso.scenes.maps import Place, crop
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day10.solution import Island
from pasoapaso.y2024.day10.survey import NOUNS, Survey, arrows

MOST_FRAMES = 320
MOST_SIDE = 19  # Nueve pasos hacia cada lado.
ROLES = [
    Key("", "empty"),
    Key("Inicio", "active"),
    Key("Sendero", "soft"),
    Key("Cima", "strong"),
]


def part1(island: Island) -> Frames:
    """Inicio a inicio, las cimas a las que se llega."""
    return _tour(Survey(island), 1)


def part2(island: Island) -> Frames:
    """Lo mismo, contando los senderos."""
    return _tour(Survey(island), 2)


def levels(island: Island, *, part: int = 2) -> Frames:
    """Las cuentas bajan de las cimas, un nivel en cada paso."""
    survey = Survey(island)
    counts, symbols = survey.counts[part], "".join(survey.rows)
    relief = survey.relief()._replace(title="Alturas", labels=[*symbols])
    places = [divmod(at, relief.width)[::-1] for at in range(len(symbols))]
    legend = [
        Key("", "empty"),
        Key("Ya hecho", "soft"),
        Key("Este nivel", "active"),
    ]
    for now in reversed(range(10)):
        known = {at: n for at, n in counts.items() if survey.height(at) >= now}
        fresh = {at for at in known if survey.height(at) == now}
        grid = Grid(
            relief.width,
            bytes((at in known) + (at in fresh) for at in places),
            legend,
            f"{NOUNS[part].capitalize()}s desde cada casilla",
            labels=[str(known.get(at, "")) for at in places],
            explain=partial(survey.why, part),
        )
        total = number(sum(known[at] for at in fresh))
        yield Frame(
            f"Las casillas de altura {now} suman {total}.", [relief, grid]
        )


def _tour(survey: Survey, part: int) -> Frames:
    relief = survey.relief()
    ground = Grid(
        relief.width,
        bytes(len(relief.cells)),
        ROLES,
        labels=[symbol.strip(".") for symbol in "".join(survey.rows)],
        explain=partial(survey.why, part),
    )
    heads = list(map(survey.xy, survey.island.level("0")))
    scores = [survey.counts[part].get(head, 0) for head in heads]
    if not heads:
        grid = crop(ground, (0, 0), MOST_SIDE, MOST_SIDE)
        yield Frame(
            "No hay ningún 0 del que salir.", [grid], {"Suma": 0}, answer=0
        )
    most = budget(MOST_FRAMES, len(relief.cells))
    for line in tally(scores, ("Inicio", "Suma"), most):
        x, y = head = heads[line.at]
        steps = survey.fan(head)
        over = [
            (head, 1),
            *((at, 2 + (survey.height(at) == 9)) for _, at in steps),
        ]
        marked = ground._replace(marks=arrows(steps, "ink"))
        panels = [crop(marked, head, MOST_SIDE, MOST_SIDE, over)]
        if len(panels[0].cells) < len(relief.cells):
            panels.append(relief._replace(marks=[framed(x, y, 2, "bad")]))
        tops, ways = (survey.counts[n].get(head, 0) for n in (1, 2))
        found = f"{count(tops, 'cima')}, por {count(ways, 'sendero')}"
        yield line.frame(
            f"Desde {x},{y}: {found if tops else 'ninguna cima'}. "
            f"Van {count(line.total, NOUNS[part])}.",
            panels,
            partial(_as_text, part, heads, scores, line.at + 1),
            {"Cimas": tops, "Senderos": ways},
        )


def _as_text(
    part: int, heads: list[Place], scores: list[int], done: int
) -> str:
    pairs = zip(heads[:done], scores, strict=False)
    heading = f"Columna, fila y {NOUNS[part]}s de cada inicio"
    return titled(heading, (f"{x},{y}: {score}" for (x, y), score in pairs))
