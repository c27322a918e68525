"""Un número dice la jugada: cuántas parejas de posiciones coinciden."""

from pasoapaso import caveats, parsing
from pasoapaso.y2023.day07.program import Play, winnings

LINE = r"([2-9TJQKA]{5})[ \t]+(\d{1,18})"
FORM = "cinco cartas (de 2 a 9, T, J, Q, K o A) y una apuesta: «K7K77 25»"


def parse(text: str) -> list[Play]:
    """Cada mano, con su apuesta."""
    rows = (line.fields(LINE, FORM) for line in parsing.lines(text))
    return [(hand, int(bid)) for hand, bid in rows]


def matches(hand: str, wild: bool) -> int:
    """La suma de los cuadrados de sus grupos: de 5 a 25."""
    if wild and "J" in hand:
        favourite = max(hand, key=hand.replace("J", "").count)
        hand = hand.replace("J", favourite)
    return sum(map(hand.count, hand))


# Con estos cambios, el orden alfabético es el de las cartas.
PLAIN = str.maketrans("TJQKA", "abcde")
WILD = str.maketrans("TJQKA", "a0cde")


def ranking(plays: list[Play], wild: bool) -> list[Play]:
    """Las manos, de la peor a la mejor."""
    table = WILD if wild else PLAIN
    return sorted(
        plays, key=lambda p: (matches(p[0], wild), p[0].translate(table))
    )


def _total(plays: list[Play], wild: bool) -> int:
    if len(dict(plays)) < len(set(plays)):
        caveats.warn(
            "Hay manos repetidas con apuestas distintas, y el puzle no dice "
            "cuál gana. Damos el puesto más alto a la que aparece después."
        )
    return winnings(ranking(plays, wild))


def part1(plays: list[Play]) -> int:
    """Las ganancias de toda la mesa."""
    return _total(plays, False)


def part2(plays: list[Play]) -> int:
    """Las mismas, con las jotas de comodín."""
    return _total(plays, True)
