"""La hoja se dobla ante el lector, y la cámara la sigue mientras encoge."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import Frame, Frames, Grid, Key, Mark, thin
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day13 import desk, solution
from pasoapaso.y2021.day13.desk import Box, Camera, Flap, Spot, moved
from pasoapaso.y2021.day13.explain import fate, origin, why_nearest
from pasoapaso.y2021.day13.figures import alphabet, mirror, strips, zigzag
from pasoapaso.y2021.day13.solution import Crease, Dot, Dots, Sheet, folding

__all__ = ["alphabet", "mirror", "part1", "part2", "strips", "zigzag"]

DESK = bytes(desk.WIDTH * desk.HEIGHT)
LEGEND = [
    Key("", "empty"),
    Key("Punto", "strong"),
    Key("Punto de la solapa", "ink"),
    Key("Dos, recién fundidos", "bad"),
]
MOST_FOLDS = 40
MOST_DOTS = 2500
MOST_WRITTEN = 100  # El lado de una hoja que se copia dibujada.
MOST_POSES = 100  # Por pliegue.
ALL_POSES = 240
ALL_DOTS = 150_000  # Entre todos los fotogramas.


@dataclass
class Step:
    """Un pliegue, con el papel antes y después."""

    done: int  # Contando este.
    crease: Crease
    box: Box
    before: Dots
    after: Dots

    @cached_property
    def shown_before(self) -> list[Dot]:
        """Los puntos que se dibujan mientras gira la solapa."""
        return _sample(self.before)

    @cached_property
    def shown_after(self) -> list[Dot]:
        """Los que se dibujan cuando ya ha caído."""
        return _sample(self.after)

    def camera(self) -> Camera:
        """El encuadre en el que cabe la solapa, aunque sobresalga al caer."""
        low = self.box.folded(self.crease).low
        return Camera.framing(Box(low, self.box.high))


def part1(sheet: Sheet) -> Frames:
    """El primer pliegue, a cámara lenta."""
    *frames, last = _film(Sheet(sheet.dots, sheet.creases[:1]))
    yield from frames
    yield last._replace(answer=solution.part1(sheet))


def part2(sheet: Sheet) -> Frames:
    """Todos los pliegues, hasta que las motas son letras."""
    *frames, last = _film(sheet)
    yield from frames
    try:
        answer = solution.part2(sheet)
    except NoSolution:
        yield last  # Aunque no se pueda leer, así ha quedado la hoja.
        raise
    if answer.isalpha():
        caption = f"Ya no quedan pliegues, y se puede leer: {answer}."
    else:
        caption = "No son letras conocidas, así que la respuesta es el dibujo."
    yield last._replace(caption=caption, answer=answer)


def _steps(sheet: Sheet) -> Iterator[Step]:
    width, height = map(max, zip(*sheet.dots, strict=True))
    box, before = Box((0, 0), (width, height)), sheet.dots
    states = zip(sheet.creases, folding(*sheet), strict=True)
    for done, (crease, after) in enumerate(states, start=1):
        yield Step(done, crease, box, before, after)
        box, before = box.folded(crease), after


def _film(sheet: Sheet) -> Frames:
    steps = [step for _, step in thin(_steps(sheet), MOST_FOLDS)]
    drawn = sum(min(len(step.before), MOST_DOTS) for step in steps)
    poses = min(MOST_POSES, ALL_POSES // len(steps), ALL_DOTS // drawn)
    zooms = max(poses * 3 // 10, 1)
    turns = max(poses - zooms - 1, 1)
    cameras = [step.camera() for step in steps]
    cameras.append(Camera.framing(steps[-1].box.folded(steps[-1].crease)))
    for index, step in enumerate(steps):
        camera, goal = cameras[index : index + 2]
        for pose in range(turns + 1):
            yield _turning(sheet, step, camera, pose / turns)
        for pose in range(1, zooms + 1):
            frame = _resting(sheet, step, camera.towards(goal, pose / zooms))
            stats: dict[str, int | str] = {
                "Pliegue": step.done,
                "Por": str(step.crease),
                "Puntos": len(step.after),
            }
            yield frame._replace(stats=stats if pose == zooms else None)
    if len(sheet.creases) > 1:
        yield _resting(sheet, steps[-1], cameras[-1], fresh=False)


def _turning(sheet: Sheet, step: Step, camera: Camera, turn: float) -> Frame:
    flap = Flap(step.box, step.crease, turn)
    axis, at, _ = step.crease
    dots, close = step.shown_before, desk.is_close(camera, step.before)
    still = [dot for dot in dots if dot[axis] < at]
    flying = [flap.lift(dot) for dot in dots if dot[axis] > at]
    marks = [
        *desk.turning(camera, flap),
        *desk.ink(camera, still, "strong", close),
        *desk.ink(camera, flying, "ink", close),
    ]

    def seen_at(dot: Dot) -> Spot:
        return camera.at(flap.lift(dot))

    story = partial(fate, step.before, step.crease)
    grid = _desk(step.box, step.before, marks)
    return Frame(
        _caption(sheet, step),
        [grid._replace(explain=partial(why_nearest, dots, seen_at, story))],
        step=step.done,
        state=partial(_as_text, step.box, step.before),
    )


def _resting(
    sheet: Sheet, step: Step, camera: Camera, fresh: bool = True
) -> Frame:
    box, (axis, at, _) = step.box.folded(step.crease), step.crease
    dots, close = step.shown_after, desk.is_close(camera, step.after)
    merged = [
        dot
        for dot in dots
        if fresh and {dot, moved(dot, axis, 2 * at - dot[axis])} <= step.before
    ]
    marks = [
        desk.paper(camera, box),
        *desk.ink(camera, dots, "strong", close),
    ]
    if close:
        marks += [desk.square(camera, dot, 0.25, "bad") for dot in merged]
    else:
        marks += desk.ink(camera, merged, "bad", close)
    story = partial(origin, sheet, step.done)
    grid = _desk(box, step.after, marks)
    return Frame(
        _caption(sheet, step),
        [grid._replace(explain=partial(why_nearest, dots, camera.at, story))],
        step=step.done,
        state=partial(_as_text, box, step.after),
    )


def _caption(sheet: Sheet, step: Step) -> str:
    """La misma durante todo el pliegue, para que dé tiempo a leerla."""
    name = f"Pliegue {number(step.done)} de {number(len(sheet.creases))},"
    if len(sheet.creases) == 1:
        name = "Doblamos"
    before, after = len(step.before), len(step.after)
    return (
        f"{name} por {step.crease}: {count(before, 'punto')} − "
        f"{count(before - after, 'coincidencia')} = {number(after)}."
    )


def _desk(box: Box, dots: Dots, marks: list[Mark]) -> Grid:
    title = (
        f"{count(len(dots), 'punto')} en "
        f"{number(box.side(0))} × {number(box.side(1))}"
    )
    if len(dots) > MOST_DOTS:
        title += " (se dibuja una muestra)"
    return Grid(desk.WIDTH, DESK, LEGEND, title, marks=marks)


def _sample(dots: Dots) -> list[Dot]:
    return sorted(dots)[:: -(-len(dots) // MOST_DOTS)]


def _as_text(box: Box, dots: Dots) -> str:
    """La hoja entera si es pequeña; si no, sus puntos, como en la entrada."""
    if min(box.low) < 0 or max(box.high) >= MOST_WRITTEN:
        return "\n".join(f"{x},{y}" for x, y in sorted(dots))
    return "\n".join(
        "".join(".#"[(x, y) in dots] for x in range(box.side(0)))
        for y in range(box.side(1))
    )
