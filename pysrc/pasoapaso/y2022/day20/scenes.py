"""El corro, siempre con el 0 arriba: es el único que nunca echa a andar."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Panel,
    Path,
    Plot,
    Point,
    Ramp,
    Role,
    budget,
    diagram,
    highlights,
    on_ring,
    thin,
    titled,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day20.solution import (
    DISTANCES,
    Ring,
    coordinates,
    lined_up,
    mix,
    place,
)

MOST_FRAMES = 180
MOST_LABELLED = 14
MOST_CHORDS = 24
EDGE = -1.3, 1.3
NEAR = [Key("Le toca", "active"), Key("Se suma", "good")]
FAR = [Key("Este salto", "active"), Key("Los anteriores", "c1")]

Chord = tuple[float, float]  # De qué puesto a cuál, contando desde el 0.


class View(NamedTuple):
    """Una foto del corro, girado para que empiece en el 0."""

    ring: Ring
    numbers: list[int]
    key: int

    def value(self, at: int) -> int:
        """El número de ese puesto, ya multiplicado."""
        return self.numbers[self.ring.turn(at)] * self.key

    def text(self) -> str:
        """El corro entero."""
        values = map(self.value, range(len(self.numbers)))
        return titled("El corro, empezando por el 0", values)

    def why(self, at: int) -> Story:
        """Quién ocupa un puesto."""
        if at >= len(self.numbers):
            return "Aquí el corro ya ha vuelto al 0.", []
        return (
            f"A {count(at, 'puesto')} del 0 está el {number(self.value(at))}, "
            f"de la línea {number(self.ring.turn(at) + 1)}."
        ), []


def _view(ring: Ring, numbers: list[int], key: int, zero: int) -> View:
    batches, bibs = (
        row[zero:] + row[:zero] for row in (ring.batches, ring.bibs)
    )
    return View(Ring(batches, bibs, ring.size), numbers, key)


def part1(numbers: list[int]) -> Frames:
    """Una ronda."""
    return part2(numbers, key=1, rounds=1)


def part2(
    numbers: list[int], *, key: int = 811_589_153, rounds: int = 10
) -> Frames:
    """Cada movimiento; en un corro pequeño, con su antes y su después."""
    length, values = len(numbers), [n * key for n in numbers]
    is_small = length <= MOST_LABELLED and max(map(abs, numbers)) < 100
    # La descarga trae todos los movimientos, y no necesita sus dibujos.
    most, is_drawn = highlights(
        (budget(MOST_FRAMES, length), True), (600, False)
    )
    chosen = {at for at, _ in thin(range(length * rounds), most)}
    ring, zero = lined_up(length), numbers.index(0)
    view = _view(ring, numbers, key, zero)
    chords: deque[Chord] = deque(maxlen=MOST_CHORDS)
    moves = (move for _ in range(rounds) for move in mix(ring, values))
    for done, (at, to) in enumerate(moves):
        lap, turn = divmod(done, length)
        start = (at - zero) % length
        zero -= at < zero
        zero = zero + (to <= zero) if numbers[turn] else to
        end = (to - zero) % length
        chords.append((start, end))
        who = f"Línea {number(turn + 1)}: el {number(values[turn])}"
        who = f"Ronda {lap + 1}, {who.lower()}" if rounds > 1 else who
        if done in chosen and is_small:
            gap = end + (end > start) - 0.5
            yield Frame(
                f"{who} {_stride(values[turn], length - 1)}.",
                [
                    _near(
                        view, {start: "active"}, [(start, gap)] * (start != end)
                    )
                ],
                step=done,
                state=view.text,
            )
        if done in chosen or is_small:
            view = _view(ring, numbers, key, zero)
        if done in chosen:
            sides = (number(view.value(end + side)) for side in (-1, 1))
            panels: list[Panel] = []
            if is_small:
                panels = [_near(view, {end: "active"})]
            elif is_drawn:
                panels = _far(view, chords)
            yield Frame(
                f"{who} queda entre {listing(sides)}.",
                panels,
                {"Ronda": lap + 1, "Línea": turn + 1, "Puestos tras el 0": end},
                step=done + 1,
                state=view.text,
            )
    found = coordinates(ring, values)
    summed: dict[int, Role] = {far % length: "good" for far in DISTANCES}
    yield Frame(
        f"A 1000, 2000 y 3000 puestos del 0 están {listing(map(number, found))}"
        f", que suman {number(sum(found))}.",
        [_near(view, summed)] if is_small else _far(view, [], summed),
        step=length * rounds,
        answer=sum(found),
        state=view.text,
    )


def _stride(value: int, gaps: int) -> str:
    """Lo que anda, descontadas las vueltas."""
    if not value:
        return "no se mueve"
    verb, rest = "avanza" if value > 0 else "retrocede", abs(value) % gaps
    if abs(value) < gaps:
        return f"{verb} {count(rest, 'puesto')}"
    laps = count(abs(value) // gaps, "vuelta")
    return f"da {laps} y " + (
        f"{verb} {rest}" if rest else "acaba donde estaba"
    )


def _circle(marks: Iterable[Mark], legend: list[Key], title: str = "") -> Plot:
    outline = Path([on_ring(at, 48) for at in range(49)], "muted")
    return diagram(
        EDGE,
        EDGE,
        [outline, *marks],
        legend,
        title,
        same_scale=True,
        aspect=1.3,
    )


def _near(
    view: View, roles: dict[int, Role], arrows: Sequence[Chord] = ()
) -> Plot:
    """Cada número en su puesto, con su línea por fuera."""
    length = len(view.numbers)
    marks: list[Mark] = [
        Link(*on_ring(a, length), *on_ring(b, length), "active", arrow=True)
        for a, b in arrows
    ]
    for at in range(length):
        turn = view.ring.turn(at)
        role, label = roles.get(at, "plain"), number(view.numbers[turn])
        marks += [
            Point(*on_ring(at, length), role, label),
            Label(*on_ring(at, length, 1.23), f"{turn + 1}.º"),
        ]
    title = f"Todos, por {number(view.key)}" if view.key > 1 else ""
    return _circle(marks, NEAR, title)


def _far(
    view: View, chords: Sequence[Chord], summed: Iterable[int] = ()
) -> list[Panel]:
    """Los últimos saltos, y el corro desenrollado en renglones."""
    length, ring = len(view.numbers), view.ring
    ends = [(*on_ring(a, length), *on_ring(b, length)) for a, b in chords]
    marks: list[Mark] = [Link(*end, "c1") for end in ends[:-1]]
    marks += [Link(*end, "active", arrow=True) for end in ends[-1:]]
    marks += [Point(0, 1, "ink"), Label(0, 1.18, "el 0")]
    for at in summed:
        marks += [
            Point(*on_ring(at, length), "good"),
            Label(*on_ring(at, length, 1.22), f"+{at}"),
        ]
    # Con muchas tandas, sus números ya forman un degradado, y salen gratis.
    shades, top = bytes(ring.batches), -(-length // ring.size)
    if top < 10:
        turns, top = map(ring.turn, range(length)), 100
        shades = bytes(1 + turn * top // length for turn in turns)
    width = 20 if length <= 400 else 100 if length <= 10_000 else 300
    grid = tape(length, width, rows=length).grid(
        shades, [Key("", "empty")], view.why, "El corro, desde el 0"
    )
    ramp = Ramp("Línea", "1", number(length), top)
    return [
        _circle(marks, FAR if chords else NEAR[1:]),
        grid._replace(ramp=ramp),
    ]


def stroll(numbers: list[int], *, line: int) -> Frames:
    """Un número da la vuelta al corro, mientras los demás se están quietos."""
    others = numbers[line:] + numbers[: line - 1]
    gaps, mine = len(others), number(numbers[line - 1])
    seated: list[Mark] = [
        Point(*on_ring(at + 0.5, gaps), "plain", number(other))
        for at, other in enumerate(others)
    ]
    for steps in range(gaps + 1):
        trail = [on_ring(at / 8, gaps, 0.68) for at in range(8 * steps + 1)]
        marks = [*seated, Path(trail, "active")]
        marks += [Label(*on_ring(at, gaps, 1.2), str(at)) for at in range(gaps)]
        marks.append(Point(*on_ring(steps, gaps), "active", mine))
        news = "¡ya está donde empezó!" if steps == gaps else f"hueco {steps}."
        yield Frame(f"{count(steps, 'paso')}: {news}", [_circle(marks, [])])


def bibs(numbers: list[int], *, size: int) -> Frames:
    """Las filas de bytes, con tandas pequeñas, antes de cada turno."""
    ring = lined_up(len(numbers), size)
    moves, seats = mix(ring, numbers), range(len(numbers))
    legend = [
        Key("", "empty"),
        Key("De esta tanda", "pending"),
        Key("Le toca", "active"),
    ]
    for turn in seats:
        batch, bib = turn // size + 1, turn % size + 1
        shown, at = ring.showing(batch), place(ring, turn)
        values = [numbers[ring.turn(seat)] for seat in seats]
        cells = bytes(bool(shown[seat]) + (seat == at) for seat in seats)
        labels = [*map(number, [*values, *ring.batches, *ring.bibs, *shown])]
        rows = ["Número", "Tanda", "Dorsal", "A la vista"]
        yield Frame(
            f"Tanda {batch}: buscamos el byte {bib} en la última fila.",
            [Grid(len(seats), cells * 4, legend, labels=labels, rows=rows)],
        )
        next(moves)
