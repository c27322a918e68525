"""Reglas donde la 42 y la 31 se reparten las palabras de ocho letras."""

from random import Random

from pasoapaso.y2020.day19.model import Option, Rules

Pair = tuple[int, int]  # Dos reglas: cada palabra de su largo cumple solo una.

PAIRS_BY_LENGTH = [14, 16, 16, 8, 4, 2]  # De dos a siete letras.
RESERVED = 0, 8, 11, 31, 42


def generate(rng: Random, size: int) -> str:
    """Unas 130 reglas, barajadas, y `size` mensajes."""
    rules = grammar(rng)
    lines = [f"{rule}: {as_text(body)}" for rule, body in rules.items()]
    rng.shuffle(lines)
    messages = [
        "".join(word(rng, rules, rule) for rule in owners(rng))
        for _ in range(size)
    ]
    return "\n".join([*lines, "", *messages])


def grammar(rng: Random) -> Rules:
    """Capas de parejas, cada una con una letra más que la anterior."""
    total = 2 * sum(PAIRS_BY_LENGTH) + 2 + len(RESERVED)
    names = [rule for rule in range(total) if rule not in RESERVED]
    rng.shuffle(names)
    a, b = names.pop(), names.pop()
    rules: Rules = {0: [(8, 11)], 8: [(42,)], 11: [(42, 31)], a: "a", b: "b"}
    layers = [
        [(names.pop(), names.pop()) for _ in range(amount)]
        for amount in PAIRS_BY_LENGTH
    ]
    shorter: list[Pair] = [(a, b)]
    for layer in [*layers, [(42, 31)]]:
        for index, pair in enumerate(layer):
            with_a = rng.sample(shorter[2 * index % len(shorter)], 2)
            with_b = rng.sample(shorter[(2 * index + 1) % len(shorter)], 2)
            order = rng.choice([1, -1])  # La letra nueva, delante o detrás.
            for rule, one, other in zip(pair, with_a, with_b, strict=True):
                rules[rule] = [(a, one)[::order], (b, other)[::order]]
        shorter = layer
    return rules


def as_text(body: str | list[Option]) -> str:
    """El cuerpo de una regla, como se escribe en la entrada."""
    if isinstance(body, str):
        return f'"{body}"'
    return " | ".join(" ".join(map(str, option)) for option in body)


def owners(rng: Random) -> list[int]:
    """La regla de cada bloque de un mensaje, que a veces lleva uno cambiado."""
    tails = rng.choice([1, 1, 1, 1, 2, 2, 3, 4, 5])
    blocks = [42] * (tails + rng.choice([1, 1, 2])) + [31] * tails
    if rng.random() < 0.3:
        at = rng.randrange(len(blocks))
        blocks[at] = 31 if blocks[at] == 42 else 42
    return blocks


def word(rng: Random, rules: Rules, rule: int) -> str:
    """Una palabra cualquiera de las que cumplen la regla."""
    body = rules[rule]
    if isinstance(body, str):
        return body
    return "".join([word(rng, rules, part) for part in rng.choice(body)])
