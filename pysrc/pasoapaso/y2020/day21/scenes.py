"""Los sospechosos menguan plato a plato, y los que quedan caen en cadena."""

from functools import partial

from pasoapaso.elimination import eliminate
from pasoapaso.errors import NoSolution
from pasoapaso.scenes import Cell, Frame, Frames, Span, Table, thin, titled
from pasoapaso.spanish import count, listing, number, quote
from pasoapaso.y2020.day21 import solution
from pasoapaso.y2020.day21.panels import MOST_ALLERGENS, lineup, roster, web
from pasoapaso.y2020.day21.solution import (
    Food,
    Suspects,
    investigate,
    narrowing,
)

MOST_FRAMES = 60
MOST_PLATES, MOST_LETTERS = 10, 26


def part1(foods: list[Food]) -> Frames:
    """Cada plato da coartada a los ingredientes que no lleva."""
    suspects, _ = investigate(foods)
    shown = {turn for turn, _ in thin(foods, MOST_FRAMES)}
    for turn, so_far in enumerate(narrowing(foods)):
        if turn not in shown:
            continue
        declared = foods[turn].allergens
        left = count(len(so_far[declared[0]]), "sospechoso")
        yield Frame(
            f"El plato {turn + 1} declara {listing(map(quote, declared[:4]))}. "
            f"Tras leerlo, {quote(declared[0])} tiene {left}.",
            [lineup(foods[: turn + 1], declared[0]), roster(so_far, declared)],
            stats={
                "Plato": turn + 1,
                "Alérgenos": len(so_far),
                "Sospechas": sum(map(len, so_far.values())),
            },
            step=turn + 1,
            state=partial(_suspicions, dict(so_far), []),
        )
    answer = solution.part1(foods)
    risky = set().union(*suspects.values())
    yield Frame(
        f"Bajo sospecha: {count(len(risky), 'ingrediente')}. Los demás "
        f"aparecen {count(answer, 'vez', 'veces')} en total.",
        [_tally(foods, risky), roster(suspects, [])],
        step=len(foods),
        answer=answer,
        state=partial(_suspicions, suspects, []),
    )


def part2(foods: list[Food]) -> Frames:
    """Un alérgeno con un solo sospechoso se lo quita a los demás."""
    suspects, _ = investigate(foods)
    forced = list(eliminate(suspects))

    def frame(caption: str, done: int, answer: str | None = None) -> Frame:
        if len(suspects) > MOST_ALLERGENS:
            caption += f" Se ven {MOST_ALLERGENS} de {number(len(suspects))}."
        pairs = forced[:done]
        return Frame(
            caption,
            [web(suspects, pairs)],
            stats={"Resueltos": done, "Pendientes": len(suspects) - done},
            answer=answer,
            step=done,
            state=partial(_suspicions, suspects, pairs),
        )

    yield frame("Cada alérgeno, con los sospechosos que le quedan.", 0)
    for at, (allergen, name) in thin(forced, MOST_FRAMES):
        yield frame(f"A {quote(allergen)} solo le queda {quote(name)}.", at + 1)
    try:
        answer = solution.part2(foods)
    except NoSolution as reason:
        yield frame(str(reason), len(forced))
        return
    caption = "Leemos los culpables siguiendo los alérgenos de arriba abajo."
    yield frame(caption, len(forced), answer)


def _tally(foods: list[Food], risky: set[str]) -> Table:
    """Cuántos inocentes lleva cada plato y, si caben, cuáles."""
    rows: list[list[Cell]] = []
    for turn, food in enumerate(foods[:MOST_PLATES]):
        safe = sorted(food.ingredients - risky)
        names = " ".join(safe)
        if len(names) > MOST_LETTERS:
            names = names[: MOST_LETTERS - 6].rpartition(" ")[0] + " …"
        rows.append([str(turn + 1), Span(str(len(safe)), "good"), names])
    if rest := foods[MOST_PLATES:]:
        others = sum(len(food.ingredients - risky) for food in rest)
        rows.append(["…", Span(str(others), "good"), "en los demás platos"])
    return Table(["Plato", "N.º", "Inocentes"], rows)


def _suspicions(suspects: Suspects, solved: list[tuple[str, str]]) -> str:
    guilt = {name: allergen for allergen, name in solved}
    lines = (
        f"{allergen}: "
        + " ".join(
            n for n in sorted(names) if guilt.get(n, allergen) == allergen
        )
        for allergen, names in sorted(suspects.items())
    )
    return titled("Ingredientes que pueden llevar cada alérgeno", lines)
