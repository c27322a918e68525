"""Líneas cortas, incompletas o con un solo cierre cambiado."""

import re
from collections.abc import Iterator
from random import Random

CLOSER = dict(zip("([{<", ")]}>", strict=True))
PAIR = re.compile(r"\(\)|\[\]|\{\}|<>")


def fair(lines: list[str], text: str) -> bool:
    """Alguna corrupta y un número impar de incompletas, cinco o más."""
    wrong = list(map(_wrong_closers, lines))
    return (
        set(wrong) == {0, 1}
        and wrong.count(0) >= 5
        and wrong.count(0) % 2 == 1
        and text == "\n".join(dict.fromkeys(lines))
    )


def invent(rng: Random, level: int) -> str:
    """Errores de las cuatro clases, hasta en el último símbolo."""
    wrong = rng.sample(")]}>" * 2, 3 + level // 2)
    wrong += [""] * (5 + 2 * (level // 4))
    rng.shuffle(wrong)
    while True:
        lines = [_line(rng, 3 + 3 * level, closer) for closer in wrong]
        if fair(lines, text := "\n".join(lines)):
            return text


def smaller(text: str) -> Iterator[str]:
    """Sin las parejas vacías; después, con una línea algo más corta."""
    yield PAIR.sub("", text)
    lines = text.split("\n")
    for at, line in enumerate(lines[:12]):
        for rest in PAIR.sub("", line), line[1:], line[:-1]:
            yield "\n".join([*lines[:at], rest, *lines[at + 1 :]])


def _wrong_closers(line: str) -> int | None:
    """Cuántos cierres están cambiados; `None` si la pila llega a vaciarse."""
    stack, wrong = [], 0
    for symbol in line:
        if symbol in CLOSER:
            stack.append(CLOSER[symbol])
        elif len(stack) < 2:
            return None
        else:
            wrong += stack.pop() != symbol
    return wrong


def _line(rng: Random, longest: int, wrong: str) -> str:
    """Si hay un cierre `wrong`, ocupa el sitio de otro."""
    while True:
        symbols: list[str] = []
        stack: list[str] = []
        for _ in range(rng.randint(4, longest)):
            if len(stack) > 1 and rng.random() < 0.4:
                symbols.append(stack.pop())
            else:
                symbols.append(rng.choice("([{<"))
                stack.append(CLOSER[symbols[-1]])
        spots = [at for at, s in enumerate(symbols) if s not in "([{<" + wrong]
        if spots:
            at = rng.choice(spots)
            symbols[at] = wrong or symbols[at]
            return "".join(symbols)
