"""Una regla no dice si encaja, sino todos los sitios donde puede acabar."""

import sys
from pathlib import Path

Option = tuple[int, ...]  # Reglas que deben encajar una detrás de otra.
Rules = dict[int, str | list[Option]]  # Cada una: una letra, o sus opciones.
Inbox = tuple[Rules, list[str]]


def parse(text: str) -> Inbox:
    """Las reglas, por su número, y los mensajes."""
    head, tail = text.split("\n\n")
    rules: Rules = {}
    for line in head.splitlines():
        number, body = line.split(": ")
        if '"' in body:
            rules[int(number)] = body.strip('"')
        else:
            options = [option.split() for option in body.split("|")]
            rules[int(number)] = [tuple(map(int, each)) for each in options]
    return rules, tail.splitlines()


def ends(rules: Rules, rule: int, text: str, starts: set[int]) -> set[int]:
    """Dónde puede acabar la regla si empieza en alguna de esas posiciones."""
    body = rules[rule]
    if isinstance(body, str):
        return {at + 1 for at in starts if text.startswith(body, at)}
    return {at for option in body for at in follow(rules, option, text, starts)}


def follow(rules: Rules, option: Option, text: str, live: set[int]) -> set[int]:
    """Las posiciones vivas tras encajar esas reglas, una detrás de otra."""
    for place, rule in enumerate(option):
        reserved = len(option[place + 1 :])  # Una letra por regla pendiente.
        room = len(text) - reserved
        if not live or room <= 0:
            return set()
        live = ends(rules, rule, text[:room], live)
    return live


def part1(inbox: Inbox) -> int:
    """Cuántos mensajes cumplen la regla 0 sin que sobre nada."""
    rules, messages = inbox
    return sum(len(text) in ends(rules, 0, text, {0}) for text in messages)


LOOPS: Rules = {8: [(42,), (42, 8)], 11: [(42, 31), (42, 11, 31)]}


def part2(inbox: Inbox) -> int:
    rules, messages = inbox
    return part1((rules | LOOPS, messages))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    inbox = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(inbox))
    print("Parte 2:", part2(inbox))
