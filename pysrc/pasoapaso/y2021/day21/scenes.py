"""Las historias de cada jugador, y lo que se ahorra al juntarlas."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from math import sqrt

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Mark,
    Path,
    Plot,
    Ramp,
    Role,
    Span,
    Table,
    bars,
    titled,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2021.day21 import program
from pasoapaso.y2021.day21.solution import (
    ROLLS,
    SQUARES,
    Histories,
    Starts,
    advance,
    duel,
)
from pasoapaso.y2021.day21.track import part1

__all__ = ["part1"]

SHADES = 24
NOTHING = [Key("", "empty")]


def part2(starts: Starts, *, target: int = 21) -> Frames:
    """Las historias de cada jugador avanzan hacia la meta, y se multiplican."""
    going = [{(start, 0): 1} for start in starts]
    before: list[Histories] = [{}, {}]
    wins = [0, 0]

    def frame(caption: str, done: int, answer: int | None = None) -> Frame:
        alive = [sum(histories.values()) for histories in going]
        grids = [_board(going[at], before[at], target, at) for at in (0, 1)]
        rows = [
            [f"J{at + 1}", number(alive[at]), number(wins[at])] for at in (0, 1)
        ]
        return Frame(
            caption,
            [*grids, Table(["", "Siguen", "Victorias"], rows)],
            stats={"Turno": done, "Gana J1": wins[0], "Gana J2": wins[1]},
            answer=answer,
            state=partial(_as_text, going, wins.copy()),
        )

    yield frame("Al empezar, cada jugador tiene una sola historia.", 0)
    for done, turn in enumerate(duel(starts, target), start=1):
        player = turn.player
        before[player], going = going[player], turn.going
        wins[player] += turn.arrived * turn.behind
        if turn.arrived:
            news = (
                f"llega en {count(turn.arrived, 'historia')} y su rival sigue "
                f"en {number(turn.behind)}. El producto son victorias."
            )
        else:
            news = "multiplica sus historias por 27, y ninguna llega aún."
        yield frame(f"Turno {done}: J{player + 1} {news}", done)
    yield frame(
        f"A J{player + 1} no le quedan historias. El que más gana es "
        f"J{wins.index(max(wins)) + 1}: {count(max(wins), 'universo')}.",
        done,
        max(wins),
    )


def _as_text(going: list[Histories], wins: list[int]) -> str:
    return "\n\n".join(
        titled(
            f"J{at + 1} lleva {wins[at]} victorias. Casilla, puntos y en "
            "cuántas de sus historias está así",
            (f"{a} {b} {n}" for (a, b), n in sorted(going[at].items())),
        )
        for at in (0, 1)
    )


def dice(_: Starts) -> Frames:
    """Las 27 tiradas se quedan en siete sumas."""
    ways = list(ROLLS.values())
    ticks = [(float(at), str(steps)) for at, steps in enumerate(ROLLS)]
    plot = Plot(
        Axis(-0.6, len(ways) - 0.4, "Suma de las tres tiradas", ticks),
        Axis(0, max(ways) + 1, ticks=()),
        bars(ways, ["strong"] * len(ways), [f"×{each}" for each in ways]),
        aspect=3,
    )
    yield Frame(f"{sum(ways)} universos, {len(ways)} sumas.", [plot])


def scoreboard(starts: Starts, *, target: int = 21) -> Frames:
    """Los universos sin decidir, según los puntos de cada jugador."""
    for done, (games, _) in enumerate(program.turns(starts, target), start=1):
        if not games:
            return
        universes: Counter[tuple[int, int]] = Counter()
        for game, amount in games.items():
            (_, one), (_, two) = game[::-1] if done % 2 else game
            universes[one, two] += amount
        ticks = [
            str(score) if score % 5 == 0 else "" for score in range(target)
        ]
        grid = Grid(
            target,
            _shaded(universes, target, range(target)),
            NOTHING,
            "Puntos de J1 (columna) y de J2 (fila)",
            Ramp("Universos", "pocos", "muchos", SHADES),
            columns=ticks,
            rows=ticks,
            explain=partial(_why_score, universes),
        )
        yield Frame(
            f"Turno {done}: {count(games.total(), 'universo')} en "
            f"{count(len(games), 'situación', 'situaciones')}.",
            [grid],
        )


def growth(starts: Starts, *, target: int = 21) -> Frames:
    """Cuántas cosas hay que llevar en cada turno, de las tres maneras."""
    together = [games for games, _ in program.turns(starts, target)]
    curves: dict[str, tuple[Role, list[int]]] = {
        "Universos": ("c2", [games.total() for games in together]),
        "Situaciones": ("c1", [len(games) for games in together]),
        "Por separado": (
            "c4",
            [sum(map(len, turn.going)) for turn in duel(starts, target)],
        ),
    }
    marks: list[Mark] = []
    for name, (role, sizes) in curves.items():
        points = list(enumerate(sizes[: len(together) - 1], start=1))
        peak = max(points, key=lambda point: point[1], default=(1, 1))
        label = Label(*peak, name, "below" if role == "c4" else "above")
        marks += [Path(points, role), label]
    names = ["1", "mil", "un millón", "10⁹", "un billón", "10¹⁵"]
    ticks = [(1000.0**power, name) for power, name in enumerate(names)]
    peaks = {name: max(sizes) for name, (_, sizes) in curves.items()}
    yield Frame(
        "Lo que queda en juego después de cada turno.",
        [
            Plot(
                Axis(1, max(len(together) - 1, 2), "Turno"),
                Axis(1, 1e15, ticks=ticks, log=True),
                marks,
            )
        ],
        stats=peaks,
    )


def ledger(starts: Starts, *, target: int = 21) -> Frames:
    """Las victorias de cada turno, como un producto."""
    rows: list[list[Cell]] = []
    wins = [0, 0]
    for turn in duel(starts, target):
        won = turn.arrived * turn.behind
        wins[turn.player] += won
        name = Span(f"J{turn.player + 1}", "c2" if turn.player else "c1")
        rows.append([name, *map(number, [turn.arrived, turn.behind, won])])
    yield Frame(
        f"Con la meta en {target}, J1 gana en {count(wins[0], 'universo')} y "
        f"J2, en {number(wins[1])}.",
        [Table(["Tira", "Llegan", "Del rival", "Victorias"], rows)],
    )


def _shaded(
    amounts: Mapping[tuple[int, int], int], width: int, rows: range
) -> bytes:
    """La raíz deja ver los montones pequeños al lado de los grandes."""
    most = max(amounts.values(), default=1)
    cells = bytearray(width * len(rows))
    for (x, y), amount in amounts.items():
        shade = 1 + int((SHADES - 1) * sqrt(amount / most))
        cells[rows.index(y) * width + x] = shade
    return bytes(cells)


def _board(now: Histories, before: Histories, target: int, player: int) -> Grid:
    amounts = {(score, square): n for (square, score), n in now.items()}
    squares = range(1, SQUARES + 1)
    every = 5 if target < 60 else 50
    return Grid(
        target,
        _shaded(amounts, target, squares),
        NOTHING,
        f"J{player + 1}: casilla (fila) y puntos (columna)",
        Ramp("Historias", "pocas", "muchas", SHADES),
        columns=[str(x) if x % every == 0 else "" for x in range(target)],
        rows=[str(square) for square in squares],
        explain=partial(_why_pawn, now, before),
    )


def _why_pawn(now: Histories, before: Histories, x: int, y: int) -> Explanation:
    pawn = y + 1, x
    where = f"en la casilla {y + 1} con {count(x, 'punto')}"
    if pawn not in now:
        return Explanation(f"Ahora no está {where} en ninguna historia.")
    if not before:
        return Explanation(f"Empieza {where}: todavía no ha tirado.")
    sources = [
        (source, f"{number(amount)} × {ways} desde la {source[0]}")
        for source, amount in sorted(before.items())
        for steps, ways in ROLLS.items()
        if advance(source, steps) == pawn
    ]
    return Explanation(
        f"Está {where} en {count(now[pawn], 'historia')}: "
        f"{listing(text for _, text in sources)}.",
        [(score, square - 1, "ink") for (square, score), _ in sources],
    )


def _why_score(
    universes: Mapping[tuple[int, int], int], x: int, y: int
) -> Explanation:
    return Explanation(
        f"Van {x} a {y} en {count(universes[x, y], 'universo')}."
    )
