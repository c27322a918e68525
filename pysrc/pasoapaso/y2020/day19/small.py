"""Pocas reglas, pero con bloques de ocho letras: muchos cuentan con ellos."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day19.blocks import find_blocks
from pasoapaso.y2020.day19.generate import RESERVED, as_text, word
from pasoapaso.y2020.day19.model import Inbox, Rules

TOP: Rules = {0: [(8, 11)], 8: [(42,)], 11: [(42, 31)]}
BODY = r'"[ab]"|\d+ \d+(?: \| \d+ \d+)?|\d+ \| \d+'
LAYOUT = re.compile(
    rf"(?:(?:8: 42|\d+: (?:{BODY}))\n)+\n(?:(?:[ab]{{8}}){{3,12}}\n)+"
)


def fair(inbox: Inbox, text: str) -> bool:
    """La 42 y la 31 se reparten las palabras de ocho letras, mitad y mitad.

    Las reglas 0, 8 y 11 son las de siempre, y los mensajes, de 3 a 12 bloques.
    """
    if not LAYOUT.fullmatch(text + "\n"):
        return False
    if any(inbox.rules.get(rule) != body for rule, body in TOP.items()):
        return False
    blocks = find_blocks(inbox.rules)
    return (
        blocks is not None
        and blocks.width == 8
        and sorted(blocks.owner.values()) == [31] * 128 + [42] * 128
    )


def invent(rng: Random, level: int) -> str:
    """Mensajes válidos de cualquier hondura, y otros que casi lo son."""
    # Hay quien guarda las reglas en una lista: a veces no falta ninguna.
    is_numbered = level % 4 == 0
    rules = grammar(rng, 2 if is_numbered else 2 + level // 3)
    if is_numbered:
        for rule in range(43):
            rules.setdefault(rule, [(1, 2)])
    lines = [f"{rule}: {as_text(body)}" for rule, body in rules.items()]
    text = "\n".join(rng.sample(lines, len(lines))) + "\n"
    shapes = [[42, 42, 31], *(owners(rng, level) for _ in range(2 + level))]
    for shape in rng.sample(shapes, len(shapes)):
        if len(text) + 8 * len(shape) < 690:
            text += "\n" + "".join(word(rng, rules, rule) for rule in shape)
    return text


def grammar(rng: Random, layers: int) -> Rules:
    """Unas letras que dan igual y, a su alrededor, `layers` + 1 que deciden."""
    names = (rule for rule in range(1, 43) if rule not in RESERVED)
    a, b = rng.sample([next(names), next(names)], 2)
    free = letter = next(names)
    rules: Rules = {**TOP, a: "a", b: "b", letter: [(a,), (b,)]}
    for _ in range(6 - layers):
        shorter, free = free, next(names)
        rules[free] = [(letter, shorter)]
    pair = [next(names), next(names)]
    rules[pair[0]], rules[pair[1]] = [(a, free)], [(b, free)]
    for left in reversed(range(layers)):
        one, other = rng.sample(pair, 2)
        pair = [next(names), next(names)] if left else [42, 31]
        order = rng.choice([1, -1])  # La letra nueva, delante o detrás.
        rules[pair[0]] = [(a, one)[::order], (b, other)[::order]]
        rules[pair[1]] = [(b, one)[::order], (a, other)[::order]]
    return rules


def owners(rng: Random, level: int) -> list[int]:
    """La regla de cada bloque: dos rachas, a veces con un bloque de más."""
    tails = rng.randint(0, 1 + level // 2)
    heads = min(6, rng.choice([tails - 1, tails, tails + 1, tails + 1, level]))
    blocks = [42] * max(heads, 3 - tails) + [31] * tails
    if rng.random() < 0.25 and len(blocks) < 12:
        return rng.choice([[31, *blocks], [*blocks, 42]])
    return blocks


def smaller(text: str) -> Iterator[str]:
    """Sin las reglas que nadie nombra, o con uno o dos bloques menos."""
    head, _, tail = text.partition("\n\n")
    used = {"0", *re.findall(r" (\d+)", head)}
    lines = [line for line in head.split("\n") if line.split(":")[0] in used]
    yield "\n".join([*lines, "", tail])
    for width in (16, 8):
        for block in re.finditer("[ab]{8}", tail):
            at = block.start()
            yield f"{head}\n\n{tail[:at]}{tail[at + width :]}"
