"""Tableros de bits: un entero guarda un sí o un no por cada casilla."""

from collections.abc import Iterator, Sequence

Board = int  # El bit i es la casilla i.
Tally = list[Board]  # Una cuenta por casilla, en binario: unos, doses, cuatros…


def pack(cells: str, marked: str) -> Board:
    """Un bit encendido por cada carácter de `cells` que esté en `marked`."""
    digits = bytearray(b"0" * 256)
    for symbol in marked:
        digits[ord(symbol)] = ord("1")
    return int(cells.encode().translate(digits)[::-1] or b"0", 2)


def positions(board: Board) -> Iterator[int]:
    """Las casillas encendidas, de menor a mayor."""
    digits = f"{board:b}"[::-1]
    position = -1
    while (position := digits.find("1", position + 1)) >= 0:
        yield position


def full_adder(a: Board, b: Board, c: Board) -> tuple[Board, Board]:
    """La suma de tres bits en cada casilla: la cifra y lo que nos llevamos."""
    odd = a ^ b
    return odd ^ c, (a & b) ^ (odd & c)


def add(boards: Sequence[Board]) -> Tally:
    """En cuántos de los tableros está encendida cada casilla."""
    tally = []
    column = list(boards)
    while column:
        digit, carries = column.pop(), []
        while len(column) >= 2:
            digit, carry = full_adder(digit, column.pop(), column.pop())
            carries.append(carry)
        if column:
            carries.append(digit & column[0])
            digit ^= column[0]
        tally.append(digit)
        column = carries
    return tally


def at_least(tally: Tally, amount: int) -> Board:
    """Las casillas cuya cuenta llega a `amount`, que debe ser positivo."""
    if amount >> len(tally):
        return 0
    lowest = (amount & -amount).bit_length() - 1
    enough = tally[lowest]
    for place in range(lowest + 1, len(tally)):
        if amount >> place & 1:
            enough &= tally[place]
        else:
            enough |= tally[place]
    return enough


def exactly(tally: Tally, amount: int) -> Board:
    """Las casillas cuya cuenta es justo `amount`, que debe ser positivo."""
    return at_least(tally, amount) ^ at_least(tally, amount + 1)
