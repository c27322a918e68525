"""Las dos partes al pie de la letra, recorriendo una lista por cada número."""

from pasoapaso.y2024.day01.solution import Lists


def part1(lists: Lists) -> int:
    """Saca el menor de cada lista hasta vaciarlas."""
    left, right = map(list, lists)
    total = 0
    while left:
        total += abs(min(left) - min(right))
        left.remove(min(left))
        right.remove(min(right))
    return total


def part2(lists: Lists) -> int:
    """Relee la lista de la derecha por cada número de la izquierda."""
    left, right = lists
    return sum(number * right.count(number) for number in left)
