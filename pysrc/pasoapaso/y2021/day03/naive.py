"""Sin listas que menguan: contamos cuántas palabras empiezan de cada forma."""

from collections import Counter

from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford


def part1(words: list[str]) -> int:
    """Bit a bit, con los números ya convertidos."""
    numbers = [int(word, 2) for word in words]
    common = rare = 0
    for place in range(len(words[0])):
        ones = sum(number >> place & 1 for number in numbers)
        if 2 * ones == len(numbers):
            raise NoSolution("Hay una columna empatada.")
        if 2 * ones > len(numbers):
            common |= 1 << place
        else:
            rare |= 1 << place
    return common * rare


def prefixes(words: list[str]) -> Counter[str]:
    """Cuántas palabras empiezan por cada prefijo."""
    return Counter(word[: at + 1] for word in words for at in range(len(word)))


def descend(sizes: Counter[str], popular: bool) -> int:
    """Alarga el prefijo por su rama más poblada, o por la menos."""
    prefix, pick = "", max if popular else min
    while branches := [prefix + bit for bit in "01" if prefix + bit in sizes]:
        # A igual tamaño decide el texto: `max` toma el 1, y `min`, el 0.
        _, prefix = pick((sizes[branch], branch) for branch in branches)
    return int(prefix, 2)


def part2(words: list[str]) -> int:
    """El producto de las dos hojas a las que se llega."""
    afford("Contar los prefijos", memory=200 * len(words) * len(words[0]))
    sizes = prefixes(words)
    return descend(sizes, popular=True) * descend(sizes, popular=False)
