"""Las nueve rondas posibles, y la guía cayendo en ellas línea a línea."""

from functools import partial

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Point,
    Table,
    diagram,
    framed,
    on_ring,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day02.solution import (
    AS_OUTCOME,
    AS_SHAPE,
    PAIRS,
    Guide,
    Scores,
)

SHAPES = "piedra", "papel", "tijera"
OUTCOMES = "perdemos", "empatamos", "ganamos"
LEGEND = [
    Key("Derrota", "muted"),
    Key("Empate", "soft"),
    Key("Victoria", "strong"),
]


def part1(guide: Guide) -> Frames:
    """La segunda letra es nuestra figura."""
    return _tournament(guide, AS_SHAPE)


def part2(guide: Guide) -> Frames:
    """La segunda letra es el resultado."""
    return _tournament(guide, AS_OUTCOME)


def ring(guide: Guide) -> Frames:
    """Las tres figuras, en corro."""
    marks: list[Mark] = []
    for shape, name in enumerate(SHAPES):
        here, after = on_ring(shape, 3), on_ring(shape + 1, 3)
        marks += [
            Link(*here, *after, "strong", "+1", arrow=True, bend=0.22),
            Point(*here, "soft", str(shape)),
            Label(
                here[0] * 1.1,
                here[1] * 1.1 - 0.1 * bool(shape),
                name,
                "below" if shape else "above",
            ),
        ]
    legend = [Key("Pierde contra", "strong")]
    plot = diagram((-1.3, 1.3), (-1, 1.3), marks, legend, same_scale=True)
    yield Frame("Después del 2 viene otra vez el 0.", [plot])


def readings(guide: Guide) -> Frames:
    """Los puntos de las nueve rondas, en cada parte."""
    first = _board(guide, AS_SHAPE, 0)._replace(title="Parte 1")
    second = _board(guide, AS_OUTCOME, 0)._replace(title="Parte 2")
    yield Frame("Dos maneras de repartir los mismos puntos.", [first, second])


def _tournament(guide: Guide, scores: Scores) -> Frames:
    rounds = [guide[at : at + 2] for at in range(0, len(guide), 2)]
    for line in tally(map(scores.__getitem__, rounds), ("Ronda", "Total"), 160):
        pair, done = rounds[line.at], line.at + 1
        row, column = PAIRS[pair]
        board = _board(guide, scores, done)._replace(
            title="Puntos de cada ronda",
            marks=[framed(column, row, role="active")],
        )
        rows = [
            [
                str(at + 1),
                " ".join(rounds[at]),
                f"+{scores[rounds[at]]}" * (at < done),
                "◂" * (at == line.at),
            ]
            for at in line.near
        ]
        yield line.frame(
            f"{_told(pair, scores)} Total: {number(line.total)}.",
            [board, Table(["", "Guía", "Puntos", ""], rows)],
            partial(_counted, guide, scores, done),
            {"Puntos": scores[pair]},
        )


def _board(guide: Guide, scores: Scores, done: int) -> Grid:
    return Grid(
        3,
        bytes((points - 1) // 3 for points in scores.values()),
        LEGEND,
        labels=list(map(str, scores.values())),
        columns=list("XYZ"),
        rows=list("ABC"),
        explain=partial(why, guide, scores, done),
    )


def _told(pair: str, scores: Scores) -> str:
    outcome, ours = divmod(scores[pair] - 1, 3)
    return (
        f"«{' '.join(pair)}»: saca {SHAPES[PAIRS[pair][0]]} y sacamos "
        f"{SHAPES[ours]} ({ours + 1}); {OUTCOMES[outcome]} ({3 * outcome})."
    )


def _counted(guide: Guide, scores: Scores, done: int) -> str:
    lines = (
        f"{' '.join(pair)}: {guide.count(pair, 0, 2 * done)} × {points}"
        for pair, points in scores.items()
    )
    return titled("Las veces que ha salido cada línea, por sus puntos", lines)


def why(guide: Guide, scores: Scores, done: int, x: int, y: int) -> Explanation:
    """De dónde salen los puntos de una ronda, y cuántas veces la llevamos."""
    pair = "ABC"[y] + "XYZ"[x]
    times = count(guide.count(pair, 0, 2 * done), "vez", "veces")
    return Explanation(
        _told(pair, scores) + f" Ha salido {times}." * bool(done)
    )
