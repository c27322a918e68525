"""De dónde sale y adónde va una pareja, o una letra del polímero."""

from pasoapaso.scenes import Explanation, Link, Mark, Role
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2021.day14.program import Census, children
from pasoapaso.y2021.day14.solution import Pair, Rules

MOST_NAMED = 4  # Con más madres, la frase no se deja leer.


def place(alphabet: str, pair: Pair) -> tuple[int, int]:
    """La columna (segunda letra) y la fila (primera) de una pareja."""
    return alphabet.index(pair[1]), alphabet.index(pair[0])


def why_pair(
    alphabet: str, rules: Rules, pairs: Census, x: int, y: int
) -> Explanation:
    """A qué parejas alimenta la de (x, y), y cuáles la alimentan a ella."""
    pair = alphabet[y] + alphabet[x]
    fed = children(pair, rules)
    # Una madre sale dos veces si sus dos hijas son iguales: AA -> A.
    feeders = [
        other
        for other in sorted(pairs)
        for child in children(other, rules)
        if child == pair and pairs[other]
    ]
    cells: list[tuple[int, int, Role]] = []
    arrows: list[Mark] = []
    for other in sorted(set(feeders) - {pair}):
        column, row = place(alphabet, other)
        cells.append((column, row, "ink"))
        arrows += _arrow(column, row, x, y, "ink")
    for other in sorted(set(fed) - {pair}):
        column, row = place(alphabet, other)
        cells.append((column, row, "active"))
        arrows += _arrow(x, y, column, row, "active")
    here = pairs[pair]
    amount = f"aparece {count(here, 'vez', 'veces')}" if here else "no aparece"
    fate = (
        f"Por la regla {pair} → {rules[pair]}, alimenta a {listing(fed)}."
        if pair in rules
        else "No tiene regla: se queda como está."
    )
    text = f"{pair} {amount}. {fate} {_income(pairs, feeders)}"
    return Explanation(text, cells, arrows)


def _arrow(x1: int, y1: int, x2: int, y2: int, role: Role) -> list[Link]:
    """De borde a borde, para no tapar las cifras; entre vecinas no cabe."""
    cells = max(abs(x2 - x1), abs(y2 - y1))
    if cells == 1:
        return []
    dx, dy = (x2 - x1) / cells / 2, (y2 - y1) / cells / 2
    ends = x1 + dx, y1 + dy, x2 - dx, y2 - dy
    return [Link(*ends, role, arrow=True, bend=0.15)]


def _income(pairs: Census, feeders: list[Pair]) -> str:
    if not feeders:
        return "Ahora nadie la alimenta: en el paso siguiente no habrá ninguna."
    total = sum(pairs[other] for other in feeders)
    if len(feeders) > MOST_NAMED or total >= 10**6:
        sources = listing(feeders)
    else:
        sources = listing(
            f"{pair}\N{NO-BREAK SPACE}({number(pairs[pair])})"
            for pair in feeders
        )
    verb = "alimentan" if len(feeders) > 1 else "alimenta"
    return f"La {verb} {sources}: en el paso siguiente habrá {number(total)}."


def why_letter(polymer: str, born: list[bool], rules: Rules, at: int) -> str:
    """De dónde viene la letra de esa posición, y qué nacerá a su derecha."""
    letter = polymer[at]
    if born[at]:
        parent = polymer[at - 1] + polymer[at + 1]
        past = f"Esta {letter} acaba de nacer por la regla {parent} → {letter}."
    else:
        past = f"Esta {letter} no es nueva."
    pair = polymer[at : at + 2]
    if len(pair) < 2:
        return f"{past} Es la última, y lo será siempre."
    if pair not in rules:
        return f"{past} Con su vecina forma {pair}, que no tiene regla."
    return (
        f"{past} Con su vecina forma {pair}: entre las dos nacerá una "
        f"{rules[pair]}."
    )
