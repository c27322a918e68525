"""Series cortas, con filas que suman cero o que tienen ceros en las puntas."""

from itertools import accumulate
from random import Random

from pasoapaso.y2023.day09.generate import as_text
from pasoapaso.y2023.day09.solution import Series, forecasts


def fair(report: list[Series], text: str) -> bool:
    """Igual de largas, ninguna constante, y con dos ceros al menos al fondo."""
    cuts = [cut for series in report for cut in (series[:-1], series[1:])]
    return (
        text == as_text(report)
        and len(set(map(len, report))) == 1
        and all(len(series) >= 5 and len(set(series)) > 1 for series in report)
        and forecasts([cut[:-1] for cut in cuts]) == [cut[-1] for cut in cuts]
    )


def invent(rng: Random, level: int) -> str:
    """Una fila tramposa, y encima, una o dos más."""
    length, report = 6 + level // 3, []
    for _ in range(1 + level // 3):
        size, slope = length - rng.randint(1, 2), rng.choice([-3, -2, 1, 2])
        zero = rng.choice([0, size - 1, 2 * size - 2, rng.randrange(size)])
        row = [slope * (2 * i - zero) for i in range(size)]
        while len(row) < length:
            row = list(accumulate(row, initial=rng.randint(-9, 20)))
        report.append(row)
    return as_text(report)
