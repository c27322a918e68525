"""Ceros contra unos: cada columna es una votación."""

import sys
from pathlib import Path

Word = str  # Un número en binario, con sus ceros a la izquierda.


def parse(text: str) -> list[Word]:
    """Una palabra por línea."""
    return text.splitlines()


def majority(words: list[Word]) -> Word:
    """La palabra que forman los bits más votados de cada columna."""
    columns = zip(*words, strict=True)
    return "".join("1" if c.count("1") > c.count("0") else "0" for c in columns)


def opposite(word: Word) -> Word:
    """La palabra con los ceros y los unos intercambiados."""
    return "".join("1" if bit == "0" else "0" for bit in word)


def part1(words: list[Word]) -> int:
    common = majority(words)
    return int(common, 2) * int(opposite(common), 2)


def survivors(words: list[Word], column: int, popular: bool) -> list[Word]:
    """El bando más numeroso en esa columna o, sin `popular`, el otro."""
    zeros = [word for word in words if word[column] == "0"]
    ones = [word for word in words if word[column] == "1"]
    small, large = (zeros, ones) if len(zeros) <= len(ones) else (ones, zeros)
    return large if popular or not small else small


def finalist(words: list[Word], popular: bool) -> int:
    """El valor de la palabra que pasa la criba de todas las columnas."""
    for column in range(len(words[0])):
        words = survivors(words, column, popular)
    return int(words[0], 2)


def part2(words: list[Word]) -> int:
    return finalist(words, popular=True) * finalist(words, popular=False)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    words = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(words))
    print("Parte 2:", part2(words))
