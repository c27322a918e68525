"""Las respuestas, alineadas por letras: un conjunto crece y el otro mengua."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Role,
    Span,
    Table,
    allowed,
    thin,
    titled,
    window,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2020.day06.solution import Group, anyone, everyone

SLOW_GROUPS = 8  # Los primeros se recorren persona a persona.
MOST_PEOPLE = 6


class Question(NamedTuple):
    """Lo que distingue a una parte de la otra."""

    combine: Callable[[Group], set[str]]
    name: str
    change: Key


ANYONE = Question(anyone, "Alguien", Key("Entra (+)", "good"))
EVERYONE = Question(everyone, "Todos", Key("Sale (×)", "bad"))


def part1(groups: list[Group]) -> Frames:
    """Cada persona añade sus letras a las del grupo."""
    return _tally(groups, ANYONE)


def part2(groups: list[Group]) -> Frames:
    """Cada persona tacha las letras que no ha marcado."""
    return _tally(groups, EVERYONE)


def overview(groups: list[Group]) -> Frames:
    """Las dos partes a la vez, con un renglón por grupo: para pocos grupos."""
    letters = _letters(groups)
    cells = bytearray()
    for group in groups:
        some, common = anyone(group), everyone(group)
        cells.extend((mark in some) + (mark in common) for mark in letters)
    legend = [
        Key("Nadie", "muted"),
        Key("Solo algunos", "soft", "·"),
        Key("Todos", "strong", "#"),
    ]
    why = partial(_why, groups, letters)
    grid = Grid(
        len(letters), bytes(cells), legend, columns=letters, explain=why
    )
    yield Frame(
        f"Cuentan {len(cells) - cells.count(0)} casillas en la parte 1, "
        f"y {cells.count(2)} en la parte 2.",
        [grid],
    )


def _letters(groups: list[Group]) -> list[str]:
    return sorted(set().union(*map(anyone, groups)))


def _moments(groups: list[Group]) -> Iterator[tuple[int, int]]:
    """Qué grupo se enseña, y cuántas de sus personas han respondido ya."""
    for index, group in thin(groups, 150):
        if index < allowed(SLOW_GROUPS) and len(group) <= allowed(MOST_PEOPLE):
            yield from ((index, heard) for heard in range(1, len(group)))
        yield index, len(group)


def _tally(groups: list[Group], question: Question) -> Frames:
    letters = _letters(groups)
    totals = [0, *accumulate(len(question.combine(each)) for each in groups)]
    people = [0, *accumulate(map(len, groups))]
    height = min(max(map(len, groups)), MOST_PEOPLE)
    previous = 0
    for index, heard in _moments(groups):
        group = groups[index]
        kept = question.combine(group[:heard])
        before = question.combine(group[: heard - 1]) if heard > 1 else kept
        done = heard == len(group)
        total = totals[index + done]
        caption = _news(heard, kept, before)
        if done:
            caption += f" El grupo aporta {len(kept)}: van {number(total)}."
        if index > previous + 1:
            caption += f" (Saltamos {count(index - previous - 1, 'grupo')}.)"
        previous = index
        rows = _people(group, heard, letters, height)
        rows += _outcome(question, kept, before, letters)
        title = f"Grupo {number(index + 1)} de {number(len(groups))}"
        if len(group) > height:
            title += f": las últimas {height} personas"
        legend = [Key("Responde", "active"), question.change]
        yield Frame(
            caption,
            [Table(["", ""], rows, legend, title)],
            stats={
                "Grupo": index + 1,
                "Personas": heard,
                "Letras": len(kept),
                "Suma": total,
            },
            step=people[index] + heard,
            answer=total if done and index == len(groups) - 1 else None,
            state=partial(_counted, groups, question, index, heard),
        )


def _news(heard: int, kept: set[str], before: set[str]) -> str:
    if heard == 1:
        return f"La primera persona marca {count(len(kept), 'letra')}."
    changed = sorted(kept ^ before)
    if not changed:
        return f"La persona {heard} no cambia nada."
    which = listing(f"«{letter}»" for letter in changed)
    if len(changed) > 4:
        which = count(len(changed), "letra")
    verb = "añade" if kept > before else "descarta"
    return f"La persona {heard} {verb} {which}."


def _aligned(roles: dict[str, Role], letters: list[str]) -> list[str | Span]:
    """Cada letra en su columna, con aire entre ellas si caben."""
    gap = " " if len(letters) <= 9 else ""
    return [
        Span(gap + (mark if mark in roles else "·") + gap, role)
        for mark in letters
        for role in [roles.get(mark, "muted")]
    ]


def _people(
    group: Group, heard: int, letters: list[str], height: int
) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for at in window(len(group), heard - 1, height):
        role: Role = "soft" if at < heard else "muted"
        if at == heard - 1:
            role = "active"
        name = f"{at + 1} ▸" if role == "active" else str(at + 1)
        rows.append([name, _aligned(dict.fromkeys(group[at], role), letters)])
    # Con renglones de relleno, el resultado no salta de un grupo a otro.
    blank: list[Cell] = ["\N{NO-BREAK SPACE}", ""]
    return [blank] * (height - len(rows)) + rows


def _outcome(
    question: Question, kept: set[str], before: set[str], letters: list[str]
) -> list[list[Cell]]:
    """El conjunto del grupo y, debajo, lo que acaba de cambiar."""
    sign = "+" if kept > before else "×"
    gap = " " if len(letters) <= 9 else ""
    changes: list[str | Span] = [
        Span(gap + sign + gap, question.change.role)
        if mark in kept ^ before
        else gap + "\N{NO-BREAK SPACE}" + gap
        for mark in letters
    ]
    result = _aligned(dict.fromkeys(kept, "strong"), letters)
    return [[question.name, result], ["", changes]]


def _why(
    groups: list[Group], letters: list[str], x: int, y: int
) -> Explanation:
    group, letter = groups[y], letters[x]
    verdict = "no cuenta en ninguna parte"
    if letter in everyone(group):
        verdict = "cuenta en las dos partes"
    elif letter in anyone(group):
        verdict = "solo cuenta en la parte 1"
    hands = sum(letter in person for person in group)
    return Explanation(
        f"El grupo {y + 1} tiene {count(len(group), 'persona')}, y la "
        f"«{letter}» recibe {count(hands, 'voto')}: {verdict}."
    )


def _counted(
    groups: list[Group], question: Question, index: int, heard: int
) -> str:
    so_far = [*groups[:index], groups[index][:heard]]
    lines = (
        f"{place}: {''.join(sorted(question.combine(group)))}".rstrip()
        for place, group in enumerate(so_far, start=1)
    )
    return titled("Las letras que cuentan en cada grupo", lines)
