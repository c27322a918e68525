"""Cada número descarta campos para su columna; el resto sale por descarte."""

import re
import sys
from math import prod
from pathlib import Path

Ticket = list[int]
Rules = dict[str, set[int]]  # Los números que admite cada campo.
Notes = tuple[Rules, Ticket, list[Ticket]]  # Con nuestro billete y los demás.


def parse(text: str) -> Notes:
    """Una línea con intervalos es una regla, y una de cifras, un billete."""
    rules: Rules = {}
    tickets = []
    for line in text.splitlines():
        if pairs := re.findall(r"(\d+)-(\d+)", line):
            ranges = [range(int(low), int(high) + 1) for low, high in pairs]
            rules[line.split(":")[0]] = {n for each in ranges for n in each}
        elif line[:1].isdigit():
            tickets.append([int(word) for word in line.split(",")])
    return rules, tickets[0], tickets[1:]


def impossible(ticket: Ticket, rules: Rules) -> list[int]:
    """Los números del billete que no admite ningún campo."""
    return [n for n in ticket if not any(n in rule for rule in rules.values())]


def part1(notes: Notes) -> int:
    rules, _, nearby = notes
    return sum(sum(impossible(ticket, rules)) for ticket in nearby)


Candidates = dict[str, set[int]]  # Las columnas que le valen a cada campo.


def candidates(tickets: list[Ticket], rules: Rules) -> Candidates:
    """Por cada campo, las columnas de las que admite todos los números."""
    columns = [{ticket[at] for ticket in tickets} for at in range(len(rules))]
    return {
        field: {at for at, column in enumerate(columns) if column <= rule}
        for field, rule in rules.items()
    }


def eliminate(left: Candidates) -> dict[str, int]:
    """La columna de cada campo, si siempre hay uno al que solo le queda una."""
    known = {}
    while left:
        field = min(left, key=lambda field: len(left[field]))
        [column] = left[field]
        known[field] = column
        left = {f: left[f] - {column} for f in left if f != field}
    return known


def part2(notes: Notes) -> int:
    rules, ours, nearby = notes
    valid = [ticket for ticket in nearby if not impossible(ticket, rules)]
    known = eliminate(candidates(valid, rules))
    return prod(ours[known[f]] for f in rules if f.startswith("departure"))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    notes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(notes))
    print("Parte 2:", part2(notes))
