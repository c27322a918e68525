"""Cada columna es una votación entre ceros y unos.

En la parte 1 votan siempre todas las palabras. En la parte 2 solo las que han
sobrevivido a las votaciones anteriores, así que hay que volver a contar.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.states import last

Word = str  # Un número en binario, con sus ceros a la izquierda.


def parse(text: str) -> list[Word]:
    """Las palabras, si son de ceros y unos y todas igual de largas."""
    lines = parsing.lines(text)
    words = parsing.grid(lines, "01")
    if len(words[0]) > MAX_DIGITS:
        raise lines[0].error(f"este número tiene más de {MAX_DIGITS} cifras.")
    return words


def tallies(words: list[Word]) -> list[tuple[int, int]]:
    """Cuántos ceros y cuántos unos hay en cada columna."""
    columns = zip(*words, strict=True)
    return [(column.count("0"), column.count("1")) for column in columns]


def majority(words: list[Word]) -> Word:
    """La palabra que forman los bits más votados de cada columna."""
    winners = ""
    for column, (zeros, ones) in enumerate(tallies(words), start=1):
        if zeros == ones:
            raise NoSolution(
                f"La columna {column} tiene tantos ceros como unos, y en la "
                "parte 1 las reglas no deshacen el empate."
            )
        winners += "1" if ones > zeros else "0"
    return winners


def opposite(word: Word) -> Word:
    """La palabra con los ceros y los unos intercambiados."""
    return word.translate(str.maketrans("01", "10"))


def part1(words: list[Word]) -> int:
    """La palabra de las mayorías, por la de las minorías."""
    common = majority(words)
    return int(common, 2) * int(opposite(common), 2)


def survivors(words: list[Word], column: int, popular: bool) -> list[Word]:
    """El bando más numeroso en esa columna o, sin `popular`, el otro."""
    zeros = [word for word in words if word[column] == "0"]
    ones = [word for word in words if word[column] == "1"]
    if not zeros or not ones:
        return words  # Si todas coinciden, la columna no descarta a nadie.
    small, large = (zeros, ones) if len(zeros) <= len(ones) else (ones, zeros)
    return large if popular else small


def rounds(words: list[Word], popular: bool) -> Iterator[list[Word]]:
    """Las palabras que quedan al empezar y tras cada columna."""
    yield words
    for column in range(len(words[0])):
        if len(words) == 1:
            break
        words = survivors(words, column, popular)
        yield words


def finalist(words: list[Word], popular: bool) -> int:
    """El valor de la última palabra. Si quedan varias, son iguales."""
    return int(last(rounds(words, popular))[0], 2)


def part2(words: list[Word]) -> int:
    """La que queda siguiendo a las mayorías, por la de las minorías."""
    return finalist(words, popular=True) * finalist(words, popular=False)
