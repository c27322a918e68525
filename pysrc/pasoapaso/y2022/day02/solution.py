"""Solo hay nueve líneas distintas: se puntúa cada una, y se cuentan."""

from pasoapaso import parsing
from pasoapaso.y2022.day02.program import reply, score

ROUND = r"[ABC][ \t]++[XYZ]"

Guide = str  # Las rondas seguidas, a dos letras cada una: «AYCX…».
Scores = dict[str, int]  # Lo que vale cada pareja de letras.

PAIRS = {
    a + x: (i, j) for i, a in enumerate("ABC") for j, x in enumerate("XYZ")
}
AS_SHAPE = {pair: score(i, j) for pair, (i, j) in PAIRS.items()}
AS_OUTCOME = {pair: score(i, reply(i, j)) for pair, (i, j) in PAIRS.items()}


def parse(text: str) -> Guide:
    """La guía, sin espacios ni saltos de línea."""
    parsing.check_lines(text, ROUND, "A, B o C, un espacio y X, Y o Z")
    return text.encode().translate(None, b" \t\n").decode()


def total(guide: Guide, scores: Scores) -> int:
    """Los puntos de cada pareja, por las veces que aparece."""
    return sum(points * guide.count(pair) for pair, points in scores.items())


def part1(guide: Guide) -> int:
    """Los puntos, si la segunda letra es nuestra figura."""
    return total(guide, AS_SHAPE)


def part2(guide: Guide) -> int:
    """Los puntos, si es el resultado que hay que conseguir."""
    return total(guide, AS_OUTCOME)
