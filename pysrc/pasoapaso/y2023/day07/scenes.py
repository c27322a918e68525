"""La clasificación, de la peor mano a la mejor, y quién sube con comodines."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    Span,
    Table,
    diagram,
    spread,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import number
from pasoapaso.y2023.day07.program import Play, pattern
from pasoapaso.y2023.day07.solution import matches, ranking

KINDS = {
    5: "carta alta",
    7: "pareja",
    9: "dos parejas",
    11: "trío",
    13: "full",
    17: "póquer",
    25: "repóquer",
}
ORDINALS = "primera", "segunda", "tercera", "cuarta", "quinta"
MOST_DOTS = 1000
GROUPS = [Key("Grupo mayor", "c1"), Key("Otra pareja", "c2")]
JOKER = Key("Comodín", "active")
MOVES = [Key("Con jotas", "active"), Key("Sin jotas", "plain")]


def part1(plays: list[Play]) -> Frames:
    """Cada mano cobra su apuesta tantas veces como dice su puesto."""
    return _paying(plays, False)


def part2(plays: list[Play]) -> Frames:
    """Lo mismo, y de qué puesto viene cada una."""
    return _paying(plays, True)


def _paying(plays: list[Play], wild: bool) -> Frames:
    ranked = ranking(plays, wild)
    kinds = [matches(hand, wild) for hand, _ in ranked]
    prizes = [rank * bid for rank, (_, bid) in enumerate(ranked, start=1)]
    moves = _moves(plays)
    for line in tally(prizes, ("Puesto", "Total"), most=130):
        at, (hand, bid) = line.at, ranked[line.at]
        rows: list[list[Cell]] = [
            [
                Span(str(i + 1), "active") if i == at else str(i + 1),
                _coloured(ranked[i][0], wild),
                KINDS[kinds[i]],
            ]
            for i in line.near
        ]
        table = Table(
            ["Puesto", "Mano", "Jugada"], rows, GROUPS + [JOKER] * wild
        )
        yield line.frame(
            f"{hand}, {KINDS[kinds[at]]}. {_reason(ranked, kinds, at)} Cobra "
            f"{number(at + 1)} × {number(bid)}, y van {number(line.total)}.",
            [table, _scatter(moves, at + 1) if wild else _census(kinds, at)],
            partial(_as_text, ranked, at + 1),
            {"Mano": hand, "Jugada": KINDS[kinds[at]], "Apuesta": bid},
        )


def _reason(ranked: list[Play], kinds: list[int], at: int) -> str:
    if not at:
        return "Es la peor."
    hand, rival = ranked[at][0], ranked[at - 1][0]
    if kinds[at] > kinds[at - 1]:
        return f"Es mejor jugada que {rival}."
    differs = [ORDINALS[i] for i in range(5) if hand[i] != rival[i]]
    if not differs:
        return "Es igual que la anterior."
    return f"Gana a {rival} por la {differs[0]} carta."


def _coloured(hand: str, wild: bool) -> list[str | Span]:
    rest = hand.replace("J", "") if wild else hand
    classes = sorted(dict.fromkeys(rest), key=rest.count, reverse=True)
    roles: dict[str, Role] = {"J": JOKER.role} if rest != hand else {}
    for at, (card, key) in enumerate(zip(classes, GROUPS, strict=False)):
        if rest.count(card) > 1 or (rest != hand and not at):
            roles[card] = key.role
    return [Span(card, roles[card]) if card in roles else card for card in hand]


def _census(kinds: list[int], at: int) -> Plot:
    totals, paid = [kinds.count(kind) for kind in KINDS], kinds[: at + 1]
    marks: list[Mark] = []
    for y, (kind, total) in enumerate(zip(KINDS, totals, strict=True)):
        marks.append(Rect(0, y - 0.35, total, y + 0.35, "soft"))
        marks.append(Rect(0, y - 0.35, paid.count(kind), y + 0.35, "strong"))
        marks.append(Label(total, y, str(total), "right"))
    across = Axis(0, max(totals) * 1.2, ticks=())
    up = Axis(-0.6, 6.6, ticks=list(enumerate(KINDS.values())))
    legend = [Key("Ya han cobrado", "strong"), Key("Faltan", "soft")]
    return Plot(across, up, marks, legend, "Manos de cada jugada", aspect=1.4)


Move = tuple[int, int, str]  # Su puesto sin comodines y con ellos, y la mano.


def _moves(plays: list[Play]) -> list[Move]:
    before = {play: at for at, play in enumerate(ranking(plays, False), 1)}
    after = enumerate(ranking(plays, True), start=1)
    return [(before[play], at, play[0]) for at, play in after]


def _scatter(moves: list[Move], rank: int) -> Plot:
    seen = [move for at, move in spread(moves, MOST_DOTS) if at < rank]
    marks: list[Mark] = [
        Path([(x, y) for x, y, hand in seen if "J" not in hand], "plain", True),
        Path([(x, y) for x, y, hand in seen if "J" in hand], "active", True),
        Point(*moves[rank - 1][:2], "ink"),
    ]
    across = Axis(0, len(moves) + 1, "Puesto en la parte 1")
    up = Axis(0, len(moves) + 1, "Puesto con comodines")
    return Plot(across, up, marks, MOVES, aspect=1.3)


def _as_text(ranked: list[Play], seen: int) -> str:
    rows = (f"{hand} {bid}" for hand, bid in ranked[:seen])
    return titled("Las manos hasta aquí, de la peor a la mejor", rows)


def overtaking(plays: list[Play]) -> Frames:
    """Las dos clasificaciones de una mesa pequeña, una junto a la otra."""
    marks: list[Mark] = []
    for before, after, hand in _moves(plays):
        role: Role = "active" if "J" in hand else "plain"
        marks.append(Link(0, before, 1, after, role, arrow=True))
        marks.append(Label(0, before, f"{before}. {hand}", "left"))
        marks.append(Label(1, after, f"{after}. {hand}", "right"))
    plot = diagram(
        (-0.6, 1.6), (0.5, len(plays) + 0.5), marks, MOVES, aspect=1.5
    )
    yield Frame(
        "A la izquierda, sin comodines; a la derecha, con ellos.", [plot]
    )


def shapes(plays: list[Play]) -> Frames:
    """Una mano de cada jugada, con sus grupos."""
    hands = {matches(hand, False): hand for hand, _ in ranking(plays, False)}
    rows: list[list[Cell]] = [
        [KINDS[kind], _coloured(hand, False), str(pattern(hand))]
        for kind, hand in reversed(hands.items())
    ]
    table = Table(["Jugada", "Mano", "Grupos"], rows, GROUPS)
    yield Frame("De la mejor jugada a la peor.", [table])


def squares(plays: list[Play]) -> Frames:
    """Cada carta contra cada carta, con las iguales juntas."""
    legend = [Key("Distintas", "empty"), Key("Iguales", "strong", "=")]
    hands = {matches(hand, False): hand for hand, _ in ranking(plays, False)}
    for kind, hand in hands.items():
        cards = sorted(sorted(hand), key=hand.count, reverse=True)
        cells = bytes(a == b for a in cards for b in cards)
        grid = Grid(5, cells, legend, columns=cards, rows=cards)
        areas = " + ".join(str(size * size) for size in pattern(hand))
        yield Frame(
            f"{hand}, {KINDS[kind]}: {areas}"
            + (f" = {kind}." if kind < 25 else "."),
            [grid._replace(explain=partial(why, cards))],
        )


def why(cards: list[str], x: int, y: int) -> Explanation:
    """Lo que aporta la carta de esa fila."""
    twins: list[tuple[int, int, Role]] = [
        (at, y, "active") for at, card in enumerate(cards) if card == cards[y]
    ]
    verdict = "coinciden" if cards[x] == cards[y] else "no coinciden"
    text = f"{cards[y]} y {cards[x]} {verdict}. Esta fila aporta {len(twins)}."
    return Explanation(text, twins)
