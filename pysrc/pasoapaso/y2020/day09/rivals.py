"""Si varios tramos suman lo mismo, la parte 2 puede tener varias respuestas."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from pasoapaso.caveats import warn
from pasoapaso.spanish import number

MOST_RUNS = 20  # Los tramos que comparamos: cada uno puede ser larguísimo.


def warn_of_rivals(numbers: list[int], target: int, answer: int) -> None:
    """Avisa si otro tramo que suma `target` da una respuesta distinta."""
    sums = [0, *accumulate(numbers)]
    totals = sorted(set(sums).intersection([s + target for s in sums]))
    opening = (
        f"Varios tramos suman {number(target)}. Respondemos con el primero"
    )
    for total in totals[:MOST_RUNS] if target else []:
        # El tramo, sin ceros en los extremos.
        start = bisect_right(sums, total - target) - 1
        end = bisect_left(sums, total)
        run = numbers[start:end]
        answers = {min(run) + max(run)} if len(run) > 1 else set()
        if 0 in numbers[max(start - 1, 0) : end + 1]:
            answers.add(max(run))
        if others := answers - {answer}:
            warn(f"{opening}, pero {number(min(others))} también vale.")
            return
    if len(totals) > MOST_RUNS:
        warn(f"{opening}, y son tantos que no los hemos comparado todos.")
