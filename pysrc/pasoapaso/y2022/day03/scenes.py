"""Los textos de un grupo, uno bajo otro, con su letra común encendida."""

from functools import partial
from string import ascii_letters

from pasoapaso.scenes import Explanation, Frame, Frames, Grid, Key, Role, titled
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2022.day03.solution import (
    HALVES,
    PRIORITIES,
    TRIO,
    Group,
    compartments,
    priorities,
    shared,
    trios,
)

MOST_SIDE = 16
MOST_ROWS = 6  # Por texto.
BLANK, OTHER, COMMON = range(3)
LEGEND = [Key("", "empty"), Key("", "soft"), Key("La letra común", "active")]


def part1(sacks: list[bytes]) -> Frames:
    """Cada mochila, partida por la mitad."""
    return _search(compartments(sacks), HALVES, "Mochila", ["1.ª", "2.ª"])


def part2(sacks: list[bytes]) -> Frames:
    """Las mochilas, de tres en tres."""
    return _search(trios(sacks), TRIO, "Trío", ["1.ª", "2.ª", "3.ª"])


def sieve(sacks: list[bytes]) -> Frames:
    """El primer trío, con una columna por letra: las candidatas van cayendo."""
    group = trios(sacks)[0]
    letters = sorted(set(b"".join(group)), key=PRIORITIES.__getitem__)
    legend = [
        Key("", "empty"),
        Key("La lleva", "soft"),
        Key("Candidata", "active"),
    ]
    for done in 1, 2, 3:
        left = shared(group[:done])
        texts = [*group[:done], *[b""] * (3 - done)]
        cells = [letter in text for text in texts for letter in letters]
        grid = Grid(
            len(letters),
            bytes([*cells, *(COMMON * (letter in left) for letter in letters)]),
            legend,
            labels=[chr(c) * (c in t) for t in [*texts, left] for c in letters],
            rows=["1.ª", "2.ª", "3.ª", "∩"],
            explain=partial(why_column, group, letters),
        )
        news = count(len(set(left)), "candidata")
        yield Frame(f"Con {count(done, 'mochila')}, {news}.", [grid])


def _search(
    groups: list[Group], subject: str, noun: str, names: list[str]
) -> Frames:
    values = list(priorities(groups, subject))
    longest = max(len(text) for group in groups for text in group)
    width = min(longest, MOST_SIDE)
    depth = min(-(-longest // width), MOST_ROWS)
    room = width * depth
    for line in tally(values, (noun, "Suma"), 150):
        group, value = groups[line.at], values[line.at]
        letter = ascii_letters[value - 1]
        text = "".join(each[:room].decode().ljust(room) for each in group)
        grid = Grid(
            width,
            bytes(COMMON if c == letter else c != " " for c in text),
            LEGEND,
            f"Las primeras {room} letras" * (max(map(len, group)) > room),
            labels=[c.strip() for c in text],
            rows=names,
            explain=partial(why, group, text, width),
        )
        yield line.frame(
            f"{noun} {line.at + 1}: la letra común es «{letter}», de prioridad "
            f"{value}. Suma: {number(line.total)}.",
            [grid],
            partial(_found, values, line.at + 1),
            {"Letra": letter, "Prioridad": value},
        )


def _found(values: list[int], done: int) -> str:
    lines = (f"{ascii_letters[value - 1]} {value}" for value in values[:done])
    return titled("Cada letra común, con su prioridad", lines)


def _whereabouts(group: Group, letter: int) -> str:
    lacking = [f"la {n}.ª" for n, t in enumerate(group, 1) if letter not in t]
    if lacking:
        return f"«{chr(letter)}» no cuenta: falta en {listing(lacking)}."
    return (
        f"«{chr(letter)}» está en todas. Vale {PRIORITIES[letter]}, una sola "
        "vez, por mucho que se repita."
    )


def why(group: Group, text: str, width: int, x: int, y: int) -> Explanation:
    """Dónde más está una letra, y dónde falta."""
    if (letter := text[y * width + x]) == " ":
        return Explanation("Aquí ya no hay nada: las hay más largas.")
    role: Role = "ink"
    twins = [
        (at % width, at // width, role)
        for at, c in enumerate(text)
        if c == letter
    ]
    return Explanation(_whereabouts(group, ord(letter)), twins)


def why_column(group: Group, letters: list[int], x: int, y: int) -> Explanation:
    """Lo mismo, para la letra de una columna."""
    return Explanation(_whereabouts(group, letters[x]))
