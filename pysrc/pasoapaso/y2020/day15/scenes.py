"""La partida de cerca, turno a turno, y de lejos, como una nube de puntos."""

from collections.abc import Iterator
from functools import partial
from math import ceil, log10

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Mark,
    Path,
    Plot,
    Point,
    highlights,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day15.closeup import Spoken, memory, strip
from pasoapaso.y2020.day15.solution import Start, advance, play, prepare

Sample = tuple[int, int]  # Un turno y el número que se dijo en él.

LONGEST_CLOSEUP = 5000
OPENING, ENDING = 40, 10  # Los turnos que se ven de cerca.
PREVIEW = 300_000  # Los turnos que vuelve a jugar la vista de lejos.
SAMPLE_GAP = 100  # Entre dos puntos de la nube, el turno crece un 1 %.
ZERO = 0.3  # Dónde dibujar el 0, que no existe en un eje logarítmico.
POWERS = ["1", "10", "100", "10³", "10⁴", "10⁵", "10⁶", "10⁷", "10⁸"]


def part1(
    start: Start, *, turns: int = 2020, answer: int | None = None
) -> Frames:
    """Cada número mide el arco que acaba en el anterior."""
    return part2(start, turns=turns, answer=answer)


def part2(
    start: Start, *, turns: int = 30_000_000, answer: int | None = None
) -> Frames:
    """Una partida larga solo se deja ver de lejos."""
    if turns <= LONGEST_CLOSEUP:
        return _closeup(start, turns)
    return _panorama(
        start, turns, play(start, turns) if answer is None else answer
    )


def rereading(start: Start, *, turns: int = 400) -> Frames:
    """Cuánto tiene que retroceder en cada turno quien busca en la lista."""
    spoken = _history(start, turns)
    ages = list(enumerate(spoken[len(start) :], start=len(start)))
    known = [(turn, age) for turn, age in ages if age]
    new = [(turn, turn - 1) for turn, age in ages if not age]
    steps = sum(distance for _, distance in known + new)
    plot = Plot(
        Axis(0, turns, "Turno"),
        Axis(0, turns, "Pasos hacia atrás"),
        [Path(known, "strong", dotted=True), Path(new, "bad", dotted=True)],
        [Key("Ya había salido", "strong"), Key("Era nuevo", "bad")],
        aspect=1.5,
    )
    yield Frame(
        f"{count(turns, 'turno')}: {count(steps, 'paso')} hacia atrás.",
        [plot],
        stats={"Pasos": steps, "Nuevos": len(new)},
    )


def _samples(start: Start, turns: int, gap: int) -> Iterator[Sample]:
    """Lo dicho hasta `turns`; el salto crece en uno cada `gap` turnos."""
    last_seen, said = prepare(start, turns), start[-1]
    turn = 0
    while turn < turns:
        pending = max(turn, len(start))
        turn = min(turn + turn // gap + 1, turns)
        said = advance(last_seen, said, range(pending, turn))
        yield turn, start[turn - 1] if turn <= len(start) else said


def _history(start: Start, turns: int) -> list[int]:
    return [said for _, said in _samples(start, turns, gap=turns)]


def _spoken(start: Start, turns: int) -> str:
    return titled("Lo dicho en cada turno", _history(start, turns))


def _closeup(start: Start, turns: int) -> Frames:
    spoken = _history(start, turns)
    first = min(len(start), turns)
    ending = max(turns - ENDING, first + OPENING)
    opening = range(first, min(first + OPENING, turns + 1))
    for turn in highlights(range(0), range(1, first)):  # No hay qué dibujar.
        yield Frame("", [], {"Turno": turn, "Número": start[turn - 1]}, turn)
    few = [*opening, *range(ending, turns + 1)]
    for turn in highlights(few, list(range(first, turns + 1))):
        so_far, age = spoken[:turn], spoken[turn] if turn < turns else None
        skipped = turn == ending > opening.stop
        yield Frame(
            f"{'Saltamos al turno' if skipped else 'Turno'} {turn}: "
            + _verdict(so_far, age),
            [strip(so_far, age), memory(so_far)],
            stats={"Turno": turn, "Número": so_far[-1]},
            step=turn,
            answer=so_far[-1] if age is None else None,
            state=partial(_spoken, start, turn),
        )


def _verdict(spoken: Spoken, age: int | None) -> str:
    now, said = len(spoken), number(spoken[-1])
    if age is None:
        return f"se dice el {said}, y esa es la respuesta."
    if not age:
        return f"el {said} es nuevo, así que sigue un 0."
    return (
        f"el {said} ya salió en el turno {now - age}, así que sigue "
        f"{now} − {now - age} = {age}."
    )


def _panorama(start: Start, turns: int, answer: int) -> Frames:
    played = min(turns, PREVIEW)
    samples = list(_samples(start, played, SAMPLE_GAP))
    top = max(turns, *start)
    few = range(10, len(samples), max(40, len(samples) // 30))
    for shown in highlights(few, range(len(samples))):
        turn, said = samples[shown]
        yield Frame(
            f"Turno {number(turn)}: se dice el {number(said)}. "
            "Los puntos son una muestra de los turnos.",
            [_cloud(samples[: shown + 1], top)],
            stats={"Turno": turn, "Número": said},
            step=turn,
            state=partial(_spoken, start, turn),
        )
    omitted = f" Solo dibujamos los {number(played)} primeros y el último."
    yield Frame(
        f"Turno {number(turns)}: se dice el {number(answer)}."
        + (omitted if played < turns else ""),
        [_cloud([*samples, (turns, answer)], top)],
        stats={"Turno": turns, "Número": answer},
        step=turns,
        answer=answer,
        state=partial(_spoken, start, turns) if played == turns else None,
    )


def _cloud(samples: list[Sample], top: int) -> Plot:
    points = [(turn, said or ZERO) for turn, said in samples]
    ticks = [
        (10**power, POWERS[power]) for power in range(ceil(log10(top)) + 1)
    ]
    marks: list[Mark] = [
        Path([(1, 1), (top, top)], "bad"),
        Path(points, "strong", dotted=True),
        Point(*points[-1], "active"),
    ]
    return Plot(
        Axis(1, top, "Turno", ticks, log=True),
        Axis(ZERO, top, "Número dicho", [(ZERO, "0"), *ticks], log=True),
        marks,
        [Key("El techo: ninguna edad llega a su turno", "bad")],
        aspect=1.4,
    )
