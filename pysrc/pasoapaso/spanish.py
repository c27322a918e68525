"""Números y enumeraciones, escritos para el lector."""

from collections.abc import Iterable, Sequence
from math import log10

FIXED_SPACE = "\N{NO-BREAK SPACE}"
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: int) -> str:
    """El entero en grupos de tres cifras o, si es enorme, como 1,23 × 10⁴⁵."""
    if value < 0:
        return "−" + number(-value)
    if value < 10_000:
        return str(value)
    if value < 10**21:
        return f"{value:,}".replace(",", FIXED_SPACE)
    dropped = int(log10(value)) - 5
    leading = str(value // 10**dropped)
    exponent = str(dropped + len(leading) - 1).translate(SUPERSCRIPTS)
    return f"{leading[0]},{leading[1:3]}{FIXED_SPACE}×{FIXED_SPACE}10{exponent}"


def signed(value: int) -> str:
    """«+3», «0», «−3»."""
    return "+" * (value > 0) + number(value)


def vector(values: Iterable[int]) -> str:
    """«(3, −2)», con espacios por los que no se parte la línea."""
    return "(" + f",{FIXED_SPACE}".join(map(number, values)) + ")"


def decimal(value: float, places: int = 1) -> str:
    """El número con coma decimal."""
    return f"{value:.{places}f}".replace(".", ",").replace("-", "−")


def count(amount: int, singular: str, plural: str = "") -> str:
    """«1 asiento», «3 asientos»; sin `plural`, basta con añadir una ese."""
    noun = singular if amount == 1 else plural or singular + "s"
    return f"{number(amount)} {noun}"


def listing(items: Iterable[object], conjunction: str = "y") -> str:
    """«a, b y c»."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def first_few(items: Sequence[object], most: int) -> str:
    """«a, b y 7 más»: solo se nombran los `most` primeros."""
    rest = [f"{number(len(items) - most)} más"] if len(items) > most else []
    return listing([*items[:most], *rest])


def shorten(text: str, room: int) -> str:
    """El texto o, si pasa de `room` caracteres, su principio y «…»."""
    return text if len(text) <= room else text[: room - 1] + "…"


def quote(text: str) -> str:
    """El texto entre comillas, recortado si es largo."""
    return f"«{shorten(text, 40)}»"
