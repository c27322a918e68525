"""Sin grafo: releer las reglas, y abrir las bolsas capa por capa."""

from collections import Counter

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day07.model import GOLD, Colour, Rules


def afford_passes(rules: Rules) -> None:
    """En el peor caso, hay tantas pasadas como reglas."""
    arrows = sum(map(len, rules.values()))
    digits = max(len(str(sum(each.values()))) for each in rules.values())
    work = len(rules) * (len(rules) + arrows) * digits
    afford("Releer las reglas una y otra vez", operations=work)


def part1(rules: Rules) -> int:
    """Repasa todas las reglas hasta que una pasada no descubre nada."""
    afford_passes(rules)
    found: set[Colour] = set()
    while True:
        progress.report(len(found), len(rules))
        wanted = found | {GOLD}
        more = {c for c, inner in rules.items() if not wanted.isdisjoint(inner)}
        if more == found:
            return len(found)
        found = more


def part2(rules: Rules) -> int:
    """Abre a la vez todas las bolsas de una capa, hasta que no sale nada."""
    afford_passes(rules)
    layer, total = Counter({GOLD: 1}), 0
    for _ in progress.track(range(len(rules))):
        opened: Counter[Colour] = Counter()
        for colour, copies in layer.items():
            for inner, amount in rules[colour].items():
                opened[inner] += copies * amount
        if not opened:
            return total
        layer, total = opened, total + opened.total()
    raise NoSolution("Hay más capas que colores: las bolsas no se acaban.")
