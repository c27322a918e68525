"""Un rombo que crece: dentro del jardín, y por encima de sus copias."""

from functools import partial
from itertools import pairwise

from pasoapaso.scenes import Frame, Frames, Table, budget, thin, titled
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day21 import panels, solution
from pasoapaso.y2023.day21.census import Census, total
from pasoapaso.y2023.day21.model import Garden

MOST_FRAMES = 100
MOST_SIDE = 700


def part1(garden: Garden, *, steps: int = 64) -> Frames:
    """La ola avanza, y de cada dos capas vale una."""
    answer = solution.part1(garden, steps=steps)
    wave = panels.flood(garden, steps)
    last = len(wave.reached) - 1
    most = budget(MOST_FRAMES, garden.width * len(garden.rows))
    moments = [step for step, _ in thin(range(last + 1), most)]
    for step in moments + [steps] * (steps > last):
        found = wave.ends(step).bit_count()
        grid = wave.grid(min(step, last), steps)
        valid = (wave.reached[min(step, last)] & wave.ends(steps)).bit_count()
        news = "Ya no aparecen parcelas nuevas. " * (step > last)
        yield Frame(
            f"Paso {number(step)}. {news}Llevamos {count(valid, 'parcela')} "
            f"donde acabar un paseo de {number(steps)}.",
            [grid],
            {"Paso": step, "Finales con esos pasos": found},
            step,
            answer if step == steps else None,
            partial(wave.as_text, step),
        )


def part2(garden: Garden, *, far: int = 26_501_365) -> Frames:
    """El rombo cruza las primeras copias; el resto lo pone la cuenta."""
    census, side = solution.survey(garden, far), garden.width
    answer = solution.ending(census, far)
    longest, shortest = sorted([side, len(garden.rows)], reverse=True)
    reach = min(3, (MOST_SIDE // longest - 1) // 2, far // shortest + 1)
    plane = garden.tiled(max(0, reach))
    room = plane.width - 1 - plane.x, len(plane.rows) - 1 - plane.y
    horizon = min(far, plane.x, plane.y, *room)
    wave, odd = panels.flood(plane, horizon), panels.odd_copies(plane, garden)
    most = budget(MOST_FRAMES, plane.width * len(plane.rows), 9_000_000)
    moments = [step for step, _ in thin(range(horizon + 1), most)]
    samples = list(range(far % side, far + 1, side)[:6])
    seams = list(panels.seams(plane, garden))
    for step in moments + [far] * (far > horizon):
        grid = wave.grid(min(step, len(wave.reached) - 1), far, odd)
        found = total(census, step)
        news = " El dibujo se queda en las primeras copias." * (step > horizon)
        yield Frame(
            f"Con {count(step, 'paso')} se puede acabar en "
            f"{count(found, 'parcela')}.{news}",
            [
                grid._replace(marks=[*seams, *grid.marks]),
                _differences(census, [at for at in samples if at <= step]),
            ],
            {"Paso": step, "Parcelas": found},
            step if step <= horizon else None,
            answer if step == far else None,
            partial(_state, census, min(step, horizon), step),
        )


def mosaic(garden: Garden) -> Frames:
    """Lo que aporta cada copia, alargando el paseo de lado en lado."""
    side = garden.width
    wave = panels.flood(garden.tiled(4), 7 * side)
    census = solution.survey(garden, 5 * side)
    samples = range(side // 2, 5 * side, side)
    for at, steps in enumerate(samples, 1):
        yield Frame(
            f"Con {steps} pasos: {number(total(census, steps))} parcelas.",
            [
                panels.by_copy(wave, side, steps),
                _differences(census, list(samples[:at])),
            ],
        )


def avenues(garden: Garden) -> Frames:
    """Lo que el puzle deja limpio de rocas."""
    yield Frame(
        "Las filas, las columnas y los rombos sin ninguna roca.",
        [panels.clearings(garden)],
    )


def _differences(census: Census, samples: list[int]) -> Table:
    totals = [total(census, steps) for steps in samples]
    gains = [b - a for a, b in pairwise(totals)]
    bends = [b - a for a, b in pairwise(gains)]
    columns = [
        [""] * (len(samples) - len(column)) + list(map(number, column))
        for column in (samples, totals, gains, bends)
    ]
    rows = list(zip(*columns, strict=True))
    return Table(["Pasos", "Parcelas", "Subida", "2.ª dif."], rows)


def _state(census: Census, drawn: int, step: int) -> str:
    rows = (f"{at} {total(census, at)}" for at in sorted({*range(drawn), step}))
    return titled("Pasos, y parcelas en las que se puede acabar", rows)
