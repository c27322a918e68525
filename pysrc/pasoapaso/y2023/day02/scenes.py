"""Los puñados de cada partida, y las bolsas de las que han podido salir."""

from collections.abc import Callable
from functools import partial
from math import prod

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Panel,
    Plot,
    Ramp,
    Rect,
    Role,
    framed,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2023.day02.solution import Game, Trio, is_possible, smallest_bag

MOST_HANDFULS = 8
SIDE = 16  # Del mapa de bolsas.
NAMES = ("rojo", "rojos"), ("verde", "verdes"), ("azul", "azules")
ROLES: tuple[Role, ...] = "bad", "good", "c1"
COLUMNS = "Línea", "Suma"
BLANK = Key("", "empty")
VERDICTS = [
    BLANK,
    Key("Posible", "strong", "✓"),
    Key("Imposible", "muted", "✗"),
]
BAGS = [
    Key("Descartada", "empty"),
    Key("Vale", "soft"),
    Key("La menor", "active", "★"),
]


def part1(
    games: list[Game], *, red: int = 12, green: int = 13, blue: int = 14
) -> Frames:
    """Una partida es posible si ninguna barra pasa de su raya."""
    bag = red, green, blue
    bags = [smallest_bag(game.handfuls) for game in games]
    verdicts = [is_possible(game, bag) for game in games]
    cells, top = bytes(2 - ok for ok in verdicts), max(*bag, *map(max, bags), 1)

    def told(at: int) -> str:
        excess = [
            f"{count(seen, *name)} (hay {number(most)})"
            for seen, most, name in zip(bags[at], bag, NAMES, strict=True)
            if seen > most
        ]
        verdict = (
            f"imposible: enseña {listing(excess)}" if excess else "posible"
        )
        return f"La partida {games[at].number} es {verdict}."

    points = (g.number * ok for g, ok in zip(games, verdicts, strict=True))
    for line in tally(points, COLUMNS):
        panels: list[Panel] = [_bars(games[line.at], bag, top, "En la bolsa")]
        if len(games) > MOST_HANDFULS:
            panels.append(_overview(cells, line.at, VERDICTS, told))
        yield line.frame(
            f"{told(line.at)} Suma: {number(line.total)}.",
            panels,
            partial(_possible_text, games, verdicts, line.at + 1),
            {"Posible": "sí" if verdicts[line.at] else "no"},
        )


def part2(games: list[Game]) -> Frames:
    """Cada raya baja hasta tocar la barra más alta."""
    bags = [smallest_bag(game.handfuls) for game in games]
    powers, top = list(map(prod, bags)), max(1, *map(max, bags))
    most = max(1, *powers)
    cells = bytes(1 + 254 * power // most for power in powers)
    ramp = Ramp("Potencia", "0", number(most))

    def told(at: int) -> str:
        factors = " × ".join(map(number, bags[at]))
        return f"Partida {games[at].number}: {factors} = {number(powers[at])}."

    for line in tally(powers, COLUMNS):
        at = line.at
        panels: list[Panel] = [_bars(games[at], bags[at], top, "Bolsa mínima")]
        if len(games) > MOST_HANDFULS:
            panels.append(
                _overview(cells, at, [BLANK], told)._replace(ramp=ramp)
            )
        yield line.frame(
            f"{told(at)} Suma: {number(line.total)}.",
            panels,
            partial(_bags_text, games, bags, at + 1),
            {"Potencia": powers[at]},
        )


def _bars(game: Game, bag: Trio, top: int, meaning: str) -> Plot:
    """Un grupo por color y, en cada uno, una barra por puñado."""
    handfuls, title = game.handfuls, f"Partida {game.number}"
    if len(handfuls) > MOST_HANDFULS:
        handfuls = [smallest_bag(handfuls)]
        title += f": los máximos de {count(len(game.handfuls), 'puñado')}"
    marks: list[Mark] = []
    width = 0.8 / len(handfuls)
    for x, (role, limit) in enumerate(zip(ROLES, bag, strict=True)):
        for turn, handful in enumerate(handfuls):
            left = x - 0.4 + (turn + 0.08) * width
            right = left + 0.84 * width
            marks.append(
                Rect(round(left, 3), 0, round(right, 3), handful[x], role)
            )
        marks.append(Link(x - 0.45, limit, x + 0.45, limit, "ink"))
        most = max(handful[x] for handful in handfuls)
        text = (
            f"{number(most)} > {number(limit)}"
            if most > limit
            else number(limit)
        )
        marks.append(Label(x, max(most, limit), text, "above"))
    across = Axis(-0.5, 2.5, ticks=[(x, n) for x, (_, n) in enumerate(NAMES)])
    up = Axis(0, top * 1.15, "Cubos")
    return Plot(across, up, marks, [Key(meaning, "ink")], title, aspect=1.5)


def _overview(
    cells: bytes, now: int, legend: list[Key], told: Callable[[int], str]
) -> Grid:
    view = tape(len(cells), 10, now, 10)

    def why(at: int) -> Story:
        return told(at) if at < len(cells) else "No hay más partidas.", []

    done = cells[view.shown.start : now + 1]
    y, x = divmod(now - view.shown.start, view.width)
    grid = view.grid(done, legend, why, "Una casilla por partida")
    return grid._replace(marks=[framed(x, y)])


def _possible_text(games: list[Game], verdicts: list[bool], done: int) -> str:
    numbers = (games[at].number for at in range(done) if verdicts[at])
    return titled("Las partidas posibles hasta aquí", numbers)


def _bags_text(games: list[Game], bags: list[Trio], done: int) -> str:
    rows = (
        "{}: {} {} {}".format(games[i].number, *bags[i]) for i in range(done)
    )
    return titled(
        "La bolsa mínima de cada partida (rojos, verdes y azules)", rows
    )


def candidates(games: list[Game]) -> Frames:
    """Las bolsas que sobreviven a la primera partida, sin mirar el verde."""
    handfuls = games[0].handfuls
    for done, (r, _, b) in enumerate(handfuls, start=1):
        seen = handfuls[:done]
        red, _, blue = smallest_bag(seen)
        cells = bytes(
            (x >= red and y >= blue) + ((x, y) == (red, blue))
            for y in reversed(range(SIDE))
            for x in range(SIDE)
        )
        grid = Grid(
            SIDE,
            cells,
            BAGS,
            "Rojos hacia la derecha, azules hacia arriba",
            columns=[str(x) for x in range(SIDE)],
            rows=[str(y) for y in reversed(range(SIDE))],
            marks=[framed(x, SIDE - 1 - y, 0.4) for x, _, y in seen],
            explain=partial(why_bag, seen),
        )
        yield Frame(
            f"Puñado {done}: {_pair(r, b)}. La menor bolsa tiene "
            f"{_pair(red, blue)}.",
            [grid],
        )


def why_bag(seen: list[Trio], x: int, y: int) -> Explanation:
    """Qué puñados descartan esa bolsa."""
    red, blue = x, SIDE - 1 - y
    against: list[tuple[int, int, Role]] = [
        (r, SIDE - 1 - b, "bad") for r, _, b in seen if r > red or b > blue
    ]
    verdict = "explica todo lo visto"
    if against:
        verdict = f"se queda corta para {count(len(against), 'puñado')}"
    return Explanation(f"Una bolsa con {_pair(red, blue)} {verdict}.", against)


def _pair(red: int, blue: int) -> str:
    return f"{count(red, *NAMES[0])} y {count(blue, *NAMES[2])}"
