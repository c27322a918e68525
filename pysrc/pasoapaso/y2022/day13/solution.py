"""No construimos las listas: leemos los dos textos a la par hasta que difieren.

Y no ordenamos: frente a un divisor, solo cuenta por dónde empieza un paquete.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from pasoapaso import caveats
from pasoapaso.parsing import Line, blocks
from pasoapaso.spanish import count, first_few, quote

Pair = tuple[str, str]
DIVIDERS = 2, 6
# Dos caracteres que no pueden ir seguidos, o un cero a la izquierda.
CLASH = re.compile(r",[],]|\[,|\][\[\d]|\d\[|[\[,]0\d")
STEPS = bytes.maketrans(b"[]", b"\x01\xff")  # Con signo, son 1 y −1.


def parse(text: str) -> list[Pair]:
    """Las parejas, como texto ya comprobado."""
    pairs = []
    for block in blocks(text):
        packets = list(map(_packet, block))
        if len(block) != 2:
            raise block[0].error(
                f"los paquetes van de dos en dos, con una línea en blanco "
                f"entre parejas, y aquí hay {count(len(block), 'paquete')}."
            )
        pairs.append((packets[0], packets[1]))
    return pairs


def _packet(line: Line) -> str:
    text = line.only("[],0123456789")
    if text[0] != "[":
        raise line.error("un paquete empieza por «[». ¿Se ha partido?", 1)
    if clash := CLASH.search(text):
        reason = f"en un paquete no puede aparecer {quote(clash[0])}."
        raise line.error(reason, clash.end())
    steps = text.encode().translate(STEPS, b",0123456789")
    *inside, final = accumulate(memoryview(steps).cast("b"))
    if 0 in inside or (not final and text[-1] != "]"):
        raise line.error("la línea sigue después de cerrarse el paquete.")
    if final:
        reason = "quedan corchetes sin cerrar. ¿Se ha cortado al copiarlo?"
        raise line.error(reason, len(text))
    return text


# Cerrar va antes que todo lo demás: gana la lista que se acaba primero.
CLOSE, OPEN = -2, -1


def tokens(packet: str) -> list[int]:
    """Una pila con los corchetes y los números. El primero queda arriba."""
    words = packet.replace("[", f"{OPEN},").replace("]", f",{CLOSE}")
    return [int(word) for word in reversed(words.split(",")) if word]


def duel(left: list[int], right: list[int]) -> Iterator[tuple[int, int]]:
    """Saca los símbolos de dos en dos, hasta los primeros que difieren."""
    a = b = OPEN
    while left and a == b:
        a, b = left.pop(), right.pop()
        if a == OPEN and b >= 0:
            right += CLOSE, b
            b = OPEN
        elif b == OPEN and a >= 0:
            left += CLOSE, a
            a = OPEN
        yield a, b


def compare(left: str, right: str) -> int:
    """Negativo si `left` va antes, positivo si va después y 0 si empatan."""
    *_, (a, b) = duel(tokens(left), tokens(right))
    return a - b


def verdicts(pairs: list[Pair]) -> list[int]:
    """La comparación de cada pareja. En el puzle, ninguna empata."""
    found = [compare(*pair) for pair in pairs]
    if ties := [at for at, verdict in enumerate(found, 1) if not verdict]:
        caveats.warn(
            "Hay parejas que empatan, y las reglas no dicen qué hacer con "
            f"ellas: {first_few(ties, 3)}. No las sumamos."
        )
    return found


def part1(pairs: list[Pair]) -> int:
    """La suma de los números de las parejas que están en orden."""
    found = enumerate(verdicts(pairs), 1)
    return sum(at for at, verdict in found if verdict < 0)


def head(packet: str) -> int:
    """Lo primero que no es un «[»: un número, o el cierre de una lista."""
    word = packet.lstrip("[").partition(",")[0].partition("]")[0]
    return int(word) if word else CLOSE


def places(heads: list[int]) -> tuple[int, int]:
    """En qué puesto queda cada divisor."""
    first, second = (sum(h < divider for h in heads) for divider in DIVIDERS)
    return first + 1, second + 2


def part2(pairs: list[Pair]) -> int:
    """El producto de los puestos de los dos divisores."""
    packets = [packet for pair in pairs for packet in pair]
    # Solo empata con un divisor su mismo número, con más o menos corchetes.
    bare = {packet.strip("[]") for packet in packets}
    for divider in DIVIDERS:
        if str(divider) in bare:
            caveats.warn(
                f"Algún paquete empata con [[{divider}]], y las reglas no "
                "dicen cuál va antes. Ponemos primero el divisor."
            )
    first, second = places(list(map(head, packets)))
    return first * second
