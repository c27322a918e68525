"""La señal en renglones, con la racha encendida, y su largo en una curva."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from random import Random

from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    thin,
    titled,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day06.solution import marker, streaks

MOST_FRAMES = 120
MOST_POINTS = 100
MOST_SIDE = 16
MOST_ROWS = 7
ENDING = 30  # Las últimas letras se ven todas.
BLANK, PAST, AHEAD, INSIDE, TWIN, FOUND = range(6)
STREAK = [
    Key("", "empty"),
    Key("Descartada", "muted"),
    Key("", "empty"),
    Key("Racha", "soft"),
    Key("Repetida", "active"),
    Key("Marca", "strong"),
]
WINDOW = [*STREAK[:INSIDE], Key("Ventana", "soft"), *STREAK[TWIN:]]

Points = list[tuple[int, int]]


def part1(signal: str, *, size: int = 4) -> Frames:
    """La racha crece de una en una, y se acorta a saltos."""
    return _listening(signal, size)


def part2(signal: str, *, size: int = 14) -> Frames:
    """Lo mismo, con la meta más alta."""
    return _listening(signal, size)


def sliding(signal: str, *, size: int = 4) -> Frames:
    """La ventana de ancho fijo, puesto a puesto: para señales cortas."""
    answer = marker(signal, size)
    for end in range(size, answer + 1):
        start, text = end - size, signal[end - size : end]
        twins = [at for at in range(start, end) if text.count(signal[at]) > 1]
        news = count(len(set(text)), "distinta") if twins else "todas distintas"
        yield Frame(
            f"Letras {start + 1} a {end}, «{text}»: {news}.",
            [_grid(signal, range(start, end), twins, end == answer, WINDOW)],
        )


def luck(signal: str, *, size: int = 4) -> Frames:
    """Las rachas de la señal, y las de sus mismas letras barajadas."""
    shuffled = "".join(Random(1).sample(signal, len(signal)))
    panels = []
    for title, text in ("La señal", signal), ("Barajada", shuffled):
        points = _peaks(list(streaks(text)))
        panels.append(_curve(points, size, len(text), 16)._replace(title=title))
    yield Frame(
        f"La marca de {size} acaba en la letra {marker(signal, size)}; tras "
        f"barajar, en la {marker(shuffled, size)}.",
        panels,
    )


def _listening(signal: str, size: int) -> Frames:
    answer = marker(signal, size)
    lengths = [0, *islice(streaks(signal), answer)]
    peaks = _peaks(lengths[1:])
    ends = range(1, answer + 1)
    for end in sorted(
        {*ends[-ENDING:], *dict(thin(ends, MOST_FRAMES)).values()}
    ):
        streak, letter = lengths[end], signal[end - 1]
        start, lost = end - streak, lengths[end - 1] + 1 - streak
        if end == answer:
            news = f"«{signal[start:end]}» son {size} distintas. Es la marca"
        elif lost:
            news = (
                f"ya estaba en la racha, que pierde {count(lost, 'letra')} por "
                f"la izquierda y queda en {streak}"
            )
        else:
            news = f"no estaba en la racha, que sube a {streak}"
        twins = [start - 1, end - 1] if lost else []
        grid = _grid(signal, range(start, end), twins, end == answer, STREAK)
        # El tramo en curso aún no tiene su máximo: la curva acaba en la racha.
        points = [*(point for point in peaks if point[0] < end), (end, streak)]
        yield Frame(
            f"Letra {number(end)}, «{letter}»: {news}.",
            [grid, _curve(points, size, answer, size + 1)],
            {"Leídas": end, "Letra": letter, "Racha": streak},
            step=end,
            answer=answer if end == answer else None,
            state=partial(_state, signal, start, end),
        )


def _peaks(lengths: list[int]) -> Points:
    """La mejor racha de cada tramo, al final de este."""
    total = len(lengths)
    width = -(-total // MOST_POINTS)
    return [
        (min(at + width, total), max(lengths[at : at + width]))
        for at in range(0, total, width)
    ]


def _curve(points: Points, size: int, last: int, top: int) -> Plot:
    width = -(-last // MOST_POINTS)
    name = "Racha" if width == 1 else f"Mejor racha de cada {width} letras"
    lines: list[Mark] = [Link(0, size, last, size, "muted"), Path(points, "c1")]
    legend = [Key(name, "c1"), Key(f"Meta: {size}", "muted")]
    plot = curve(points, last, "Letras leídas", "Racha", lines, legend, top)
    return plot._replace(x=plot.x._replace(high=last))


def _grid(
    signal: str,
    inside: range,
    twins: Sequence[int],
    is_marker: bool,
    legend: list[Key],
) -> Grid:
    def kind(at: int) -> int:
        if at in twins:
            return TWIN
        if at in inside:
            return FOUND if is_marker else INSIDE
        return PAST if at < inside.start else AHEAD

    band = tape(len(signal), MOST_SIDE, inside[-1], MOST_ROWS)
    shown = range(band.shown.start, min(band.shown.stop, len(signal)))
    title = f"Letras {number(shown.start + 1)} a {number(shown.stop)}"
    return band.grid(
        map(kind, shown),
        legend,
        partial(why, signal),
        title * (len(shown) < len(signal)),
        signal[shown.start : shown.stop],
    )


def _state(signal: str, start: int, end: int) -> str:
    seen = {c: signal.rindex(c, 0, end) for c in sorted(set(signal[:end]))}
    return titled(
        f"La racha es signal[{start}:{end}], «{signal[start:end]}». Dónde "
        "salió cada letra por última vez, contando desde 0",
        (f"{letter} {at}" for letter, at in seen.items()),
    )


def why(signal: str, at: int) -> Story:
    """La racha que acaba en esa letra, y qué le impide ser más larga."""
    if at >= len(signal):
        return "La señal ya se ha terminado.", []
    # Ninguna racha es más larga que el alfabeto.
    *_, streak = streaks(signal[max(at - 26, 0) : at + 1])
    start = at + 1 - streak
    text = (
        f"En la letra {number(at + 1)} acaba una racha de {streak}, "
        f"«{signal[start : at + 1]}». "
    )
    if not start:
        return text + "Empieza con la señal.", range(at + 1)
    text += f"Con una más por la izquierda tendría dos «{signal[start - 1]}»."
    return text, range(start, at + 1)
