"""Árboles de pocos paquetes. Cortar el texto no sirve: se poda el árbol."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2021.day16.generate import (
    Piece,
    generate,
    hexadecimal,
    operator,
)
from pasoapaso.y2021.day16.solution import (
    LITERAL,
    Packet,
    Transmission,
    evaluate,
    parse,
)

LARGEST = 2**53  # Los de verdad caben hasta en un número de JavaScript.


def fair(transmission: Transmission, text: str) -> bool:
    """Un operador, relleno hasta el byte, sin ceros ni valores enormes."""
    bits, root = transmission
    return (
        root.kind != LITERAL
        and is_usual(root)
        and text == hexadecimal(as_text(root, bits))
    )


def is_usual(packet: Packet) -> bool:
    """Si los literales son positivos y las comparaciones, de dos valores."""
    return (
        (packet.kind != LITERAL or packet.number > 0)
        and (packet.kind <= LITERAL or len(packet.children) == 2)
        and all(map(is_usual, packet.children))
        and evaluate(packet) < LARGEST
    )


def groups(number: int) -> str:
    """Los grupos de un literal, cada uno con su aviso."""
    *first, last = [f"{int(digit, 16):04b}" for digit in f"{number:x}"]
    return "".join(f"1{group}" for group in first) + f"0{last}"


def as_text(packet: Packet, bits: str) -> str:
    """Un paquete en bits. Cada operador conserva su modo de `bits`."""
    header = f"{packet.version:03b}{packet.kind:03b}"
    if packet.kind == LITERAL:
        return header + groups(packet.number)
    body = "".join(as_text(child, bits) for child in packet.children)
    if bits[packet.start + len(header)] == "1":
        return f"{header}1{len(packet.children):011b}{body}"
    return f"{header}0{len(body):015b}{body}"


def smaller(text: str) -> Iterator[str]:
    """La misma transmisión, con una poda cada vez."""
    bits, root = parse(text)
    return (hexadecimal(as_text(tree, bits)) for tree in pruned(root))


def pruned(packet: Packet) -> Iterator[Packet]:
    """El paquete con menos hijos, con un nieto por hijo o con menos cifras."""
    children = packet.children
    if packet.number >= 16:
        yield packet._replace(number=packet.number // 16)
    size = len(children) // 2
    while size:
        for at in range(0, len(children), size):
            rest = children[:at] + children[at + size :]
            yield packet._replace(children=rest)
        size //= 2
    for at, child in enumerate(children):
        for other in *child.children, *pruned(child):
            rest = [*children[:at], other, *children[at + 1 :]]
            yield packet._replace(children=rest)


def invent(rng: Random, level: int) -> str:
    """Una suma de operaciones de todos los tipos, con empates y anidadas."""
    terms = [term(rng, 1 + level // 4) for _ in range(1 + level // 2)]
    # Muchas de verdad empiezan por 1, y a sus dueños les vale `bin` a secas.
    return hexadecimal("1" + operator(rng, 0, terms).bits[1:])


def term(rng: Random, depth: int) -> Piece:
    """Un paquete de hasta `depth` niveles de operadores."""
    if not depth:
        width = rng.choice([2, 4, 4, 4, 8, 12, 16, 32, 36])
        value = rng.choice([2**width - 1, 2**width, rng.randint(1, 2**width)])
        version = rng.randrange(8)
        return Piece(f"{version:03b}100{groups(value)}", 1, version, value)
    kind = rng.choice([0, 1, 2, 3, 5, 6, 7])
    amount = 2 if kind > LITERAL else rng.choice([1, 2, 2, 3, 5])
    children = [term(rng, rng.randrange(depth)) for _ in range(amount)]
    if rng.random() < 0.35:
        children[-1] = children[0]
    piece = operator(rng, kind, children)
    return piece if piece.value < 2**44 else term(rng, depth)


def whole(rng: Random) -> str:
    """Una del generador, de las que no traen ningún literal 0."""
    while True:
        text = generate(rng, 268)
        if fair(parse(text), text):
            return text
