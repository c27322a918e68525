"""Lo que ocupan los totales."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day07.model import Rules
from pasoapaso.y2020.day07.solution import within_gold


def part2(rules: Rules) -> None:
    """Cada nivel alarga los números: una cadena enorme no cabría en memoria."""
    inner = within_gold(rules)
    bits = sum(sum(each.values()).bit_length() for each in inner.values())
    afford("Contar tantas bolsas anidadas", memory=len(inner) * bits // 16)
