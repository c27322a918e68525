"""La fórmula de la parte 2, tal cual, como la enseña el artículo.

Solo vale para reglas sin ciclos y con pocos niveles, como las del puzle.
"""

from pasoapaso.y2020.day07.model import Colour, Rules


def bags_inside(rules: Rules, colour: Colour) -> int:
    """Cuántas bolsas hay dentro de una de ese color, sin contarla a ella."""
    total = 0
    for inner, amount in rules[colour].items():
        total += amount * (1 + bags_inside(rules, inner))
    return total
