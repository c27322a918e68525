"""Las tres maneras de ver un polímero: escrito, por parejas y por letras."""

from collections import Counter
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Grid,
    Key,
    Label,
    Mark,
    Plot,
    Ramp,
    Rect,
    Role,
    diagram,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import number
from pasoapaso.y2021.day14.explain import why_letter, why_pair
from pasoapaso.y2021.day14.program import Census
from pasoapaso.y2021.day14.solution import Recipe, Rules

LETTERS = [
    Key("", "empty"),
    Key("Letra que ya estaba", "soft"),
    Key("Recién insertada", "active"),
]
MOST_LABELLED = 12  # Con más letras, las cifras no caben en las casillas.


def alphabet_of(recipe: Recipe) -> str:
    """Todas las letras que nombra la receta, en orden."""
    template, rules = recipe
    return "".join(sorted({*template, *"".join(rules), *rules.values()}))


def newborn(before: str, rules: Rules) -> list[bool]:
    """Por cada letra del polímero que sigue a `before`, si acaba de nacer."""
    born = [False]
    for left, right in pairwise(before):
        born += [True, False] if left + right in rules else [False]
    return born


def written(
    polymers: list[str], done: int, rules: Rules, width: int = 13
) -> Grid:
    """El polímero de ese paso, en renglones, con sitio para el más largo."""
    polymer = polymers[done]
    born = newborn(polymers[done - 1], rules) if done else []
    born = born or [False] * len(polymer)

    def why(at: int) -> Story:
        if at >= len(polymer):
            return "El polímero aún no llega hasta aquí.", []
        following = range(len(polymer))[at + 1 : at + 2]
        return why_letter(polymer, born, rules, at), following

    cells, view = (1 + new for new in born), tape(len(polymers[-1]), width)
    return view.grid(cells, LETTERS, why, "El polímero", polymer)


def matrix(alphabet: str, rules: Rules, pairs: Census, title: str = "") -> Grid:
    """Una casilla por pareja: la fila es su primera letra."""
    counts = [pairs[left + right] for left in alphabet for right in alphabet]
    top, total = max(*counts, 1), sum(counts)
    if len(alphabet) > MOST_LABELLED:
        unit, labels = "Parejas", []
    elif top < 1000:
        unit, labels = (
            "Veces que aparece cada pareja",
            [str(count or "") for count in counts],
        )
    else:
        unit = "Qué parte del total es cada pareja"
        labels = [_percent(count, total) for count in counts]
    return Grid(
        len(alphabet),
        # Solo con enteros: un `float` se desborda hacia el paso mil.
        bytes(count and 1 + 254 * count // top for count in counts),
        [Key("", "empty")],
        title or unit,
        Ramp("Apariciones", "1", number(top)),
        labels,
        columns=[f"·{letter}" for letter in alphabet],
        rows=[f"{letter}·" for letter in alphabet],
        explain=partial(why_pair, alphabet, rules, pairs),
    )


def _percent(count: int, total: int) -> str:
    if share := round(100 * count / total):
        return f"{share}%"
    return "·" if count else ""


def extremes(totals: Counter[str]) -> tuple[str, str]:
    """La letra más común y la más rara."""
    ranking = sorted(totals, key=lambda letter: (-totals[letter], letter))
    return ranking[0], ranking[-1]


def tally(alphabet: str, totals: Counter[str]) -> Plot:
    """Una barra por letra, en proporción a la más común."""
    most, least = extremes(totals)
    roles: dict[str, Role] = {least: "c2", most: "c1"}
    marks: list[Mark] = []
    for y, letter in enumerate(alphabet):
        share = totals[letter] / totals[most]
        role = roles.get(letter, "soft")
        if totals[letter]:
            marks.append(Rect(0, y - 0.38, share, y + 0.38, role))
        marks.append(Label(share, y, number(totals[letter]), "right"))
        marks.append(Label(0, y, letter, "left"))
    return diagram(
        (-0.15, 3 if 10**15 <= totals[most] < 10**21 else 2),
        (len(alphabet) - 0.5, -0.5),
        marks,
        [
            Key(f"La más común: {most}", "c1"),
            Key(f"La más rara: {least}", "c2"),
        ],
        "Veces que aparece cada letra",
        aspect=min(2.2, 15 / len(alphabet)),
    )
