"""Los dibujos del día: las palabras, el escrutinio y el embudo."""

from collections.abc import Sequence

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Rect,
    Role,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day03.solution import Word

Votes = tuple[int, int]  # Ceros y unos.
MOST_ROWS = 11
MOST_BARS = 14

OUT, WAITING, ZERO, ONE = range(4)
SIDES = [Key("Vota 0", "c1"), Key("Vota 1", "c2")]
BIT_ROLES: tuple[Role, Role] = "c1", "c2"


def score(votes: Votes) -> str:
    """«3 ceros y 1 uno»."""
    return f"{count(votes[0], 'cero')} y {count(votes[1], 'uno')}"


def ballot(words: list[Word], votes: list[Votes], column: int) -> Grid:
    """Las primeras palabras, con la columna que vota destacada."""
    shown = words[:MOST_ROWS]

    def why(x: int, y: int) -> Explanation:
        bit = int(shown[y][x])
        lead = votes[x][bit] - votes[x][1 - bit]
        result = "gana" if lead > 0 else "pierde" if lead else "empata"
        return Explanation(
            f"Columna {x + 1}: {score(votes[x])}. Este {bit} {result}.",
            [(x, at, "ink") for at, w in enumerate(shown) if int(w[x]) == bit],
        )

    cells = bytes(
        ZERO + int(bit) if x == column else WAITING
        for word in shown
        for x, bit in enumerate(word)
    )
    grid = _bits(shown, cells, "", len(words), "Las palabras")
    return grid._replace(explain=why)


def leads(votes: list[Votes], column: int) -> Plot:
    """Por cuánto gana cada columna ya contada: los unos, hacia arriba."""
    margins = [ones - zeros for zeros, ones in votes]
    top = max(*map(abs, margins), 1) * 1.3
    marks: list[Mark] = [Link(0.4, 0, len(votes) + 0.6, 0, "plain")]
    for x, lead in enumerate(margins[: column + 1], start=1):
        marks.append(Rect(x - 0.4, 0, x + 0.4, lead, BIT_ROLES[lead > 0]))
        if len(votes) <= 2 * MOST_BARS:
            bit = "1" if lead > 0 else "0" if lead else "?"
            marks.append(Label(x, lead, bit, "below" if lead < 0 else "above"))
    return Plot(
        Axis(0.4, len(votes) + 0.6, "Columna"),
        Axis(-top, top, "Unos menos ceros"),
        marks,
        title="El bit que gana, y por cuánto",
        aspect=1.7,
    )


def sieve(
    ordered: list[Word], history: list[list[Word]], column: int, title: str
) -> Grid:
    """Las palabras en orden, donde las que siguen en juego van juntas."""
    winner, alive = history[-1][0], history[column]
    voting = column < len(history) - 1
    # La ventana se centra donde acaban los ceros y empiezan los unos.
    zeros = sum(word[column] == "0" for word in alive) if voting else 0
    rows = window(len(ordered), ordered.index(alive[0]) + zeros, MOST_ROWS)
    shown = [ordered[at] for at in rows]

    def state(word: Word, x: int) -> int:
        if word[:column] != winner[:column]:
            return OUT
        return ZERO + int(word[x]) if x == column or not voting else WAITING

    def why(x: int, y: int) -> Explanation:
        word = shown[y]
        if word == winner:
            return Explanation(f"{word} pasa todas las cribas.")
        at = next(at for at, bit in enumerate(word) if bit != winner[at])
        ones = sum(other[at] == "1" for other in history[at])
        return Explanation(
            f"{word} {'cayó' if at < column else 'caerá'} en la columna "
            f"{at + 1}: con {score((len(history[at]) - ones, ones))} en juego, "
            f"sigue el {winner[at]}.",
            [(at, y, "bad")],
        )

    width = len(winner)
    cells = bytes(state(word, x) for word in shown for x in range(width))
    marks = [
        Link(-0.4, y, width - 0.6, y, "muted")
        for y, word in enumerate(shown)
        if state(word, 0) == OUT
    ]
    grid = _bits(shown, cells, "Descartada", len(ordered), title)
    return grid._replace(marks=marks, explain=why)


def funnel(votes: list[Votes], winner: Word, done: int, rows: int) -> Plot:
    """Una barra por columna. El bando que sigue se amplía en la siguiente."""
    visible = range(max(0, done - MOST_BARS), done)
    marks: list[Mark] = []
    for y, column in enumerate(visible):
        zeros, ones = votes[column]
        cut = zeros / (zeros + ones)
        sides = (0, cut), (cut, 1)
        for bit, (left, right) in enumerate(sides):
            role = BIT_ROLES[bit] if str(bit) == winner[column] else "muted"
            if amount := votes[column][bit]:
                marks.append(
                    Rect(left, y - 0.34, right, y + 0.34, role, number(amount))
                )
        kept = winner[column]
        marks.append(Rect(1.04, y - 0.34, 1.12, y + 0.34, "ink", kept))
        if column + 1 < done:
            left, right = sides[int(winner[column])]
            marks.append(Link(left, y + 0.34, 0, y + 0.66, "muted"))
            marks.append(Link(right, y + 0.34, 1, y + 0.66, "muted"))
    rows = max(1, min(rows, MOST_BARS))
    ticks = [(y, str(visible.start + y + 1)) for y in range(rows)]
    return Plot(
        Axis(0, 1.12, ticks=[(0.2, "ceros"), (0.8, "unos"), (1.08, "sigue")]),
        Axis(rows - 0.5, -0.5, "Columna", ticks),
        marks,
        aspect=max(1.1, 2.3 - rows / 9),
    )


def _bits(
    shown: Sequence[Word], cells: bytes, out: str, total: int, title: str
) -> Grid:
    width = len(shown[0])
    if len(shown) < total:
        title += f" ({len(shown)} de {number(total)})"
    return Grid(
        width,
        cells,
        [Key(out, "empty"), Key("", "muted"), *SIDES],
        title,
        labels=list("".join(shown)),
        columns=[str(x + 1) for x in range(width)],
    )
