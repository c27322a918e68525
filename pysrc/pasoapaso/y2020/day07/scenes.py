"""El mismo grafo, recorrido hacia fuera y sumado desde dentro."""

from functools import partial

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Key,
    Panel,
    Plot,
    Role,
    Span,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day07 import layout
from pasoapaso.y2020.day07.model import GOLD, Colour, Contents, Rules
from pasoapaso.y2020.day07.panels import Arrow, star, tower
from pasoapaso.y2020.day07.solution import (
    Wave,
    endless,
    holders,
    totals,
    waves,
    within_gold,
)

MOST_LABELLED = 16
MOST_IN_RINGS = 450
MOST_MARKS = 400
MOST_ROWS = 5
SEARCH = [
    Key("La dorada", "c1"),
    Key("Recién hallada", "active"),
    Key("Ya contada", "strong"),
]
SUMS = [
    Key("Se calcula", "active"),
    Key("Las que lleva", "strong"),
    Key("Ya calculada", "soft"),
]


def graph(rules: Rules) -> Frames:
    """Todas las reglas, con sus cantidades: para grafos pequeños."""
    arrows: list[Arrow] = [
        (colour, inner, "plain", str(amount))
        for colour, contents in rules.items()
        for inner, amount in contents.items()
    ]
    roles: dict[Colour, Role] = dict.fromkeys(rules, "soft")
    roles[GOLD] = "c1"
    places = layout.stacked(rules, layout.floors(rules))
    plot = tower(places, arrows, roles, layout.nicknames(rules))
    yield Frame(f"{len(rules)} colores y {len(arrows)} flechas.", [plot])


def part1(rules: Rules) -> Frames:
    """Las oleadas que salen de la bolsa dorada, a contraflecha."""
    outer = holders(rules)
    found = list(waves(outer, GOLD))
    rings = layout.rings(found, MOST_IN_RINGS)
    for done, wave in thin([{}, *found], 40):
        reached = {c: via for each in found[:done] for c, via in each.items()}
        frontier = found[done - 2] if done > 1 else [GOLD] * done
        repeated = sum(len(outer[colour]) for colour in frontier) - len(wave)
        caption = _wave_news(done, len(wave), repeated)
        if done == len(found):
            caption += f" No hay más por descubrir: son {number(len(reached))}."
        if len(reached) > MOST_IN_RINGS:
            caption += f" Solo se dibujan las {MOST_IN_RINGS} primeras."
        yield Frame(
            caption,
            [_search(rules, rings, reached, wave), _arrivals(wave)],
            stats={
                "Oleada": done,
                "Nuevos": len(wave),
                "Repetidos": repeated,
                "Total": len(reached),
            },
            step=done,
            answer=len(reached) if done == len(found) else None,
            state=partial(
                titled, "Colores que llevan la dorada", sorted(reached)
            ),
        )


def _wave_news(done: int, new: int, repeated: int) -> str:
    if not done:
        return "Salimos de la bolsa dorada. ¿Cuáles la llevan dentro?"
    news = f"Oleada {done}: {count(new, 'color nuevo', 'colores nuevos')}"
    if repeated:
        news += f", y {count(repeated, 'flecha')} hacia colores ya vistos"
    return news + "."


def _search(
    rules: Rules, rings: layout.Places, reached: Wave, wave: Wave
) -> Plot:
    """Con nombres si caben todos; si no, un punto por cada bolsa hallada."""
    roles: dict[Colour, Role] = {
        colour: "active" if colour in wave else "strong" for colour in reached
    }
    arrows: list[Arrow] = [(via, c, roles[c], "") for c, via in reached.items()]
    rows = layout.floors(rules) if len(rules) <= MOST_LABELLED else []
    names = layout.nicknames(rules) if rows else {}
    if sum(map(len, rows)) < len(rules) or not layout.fits(rows, names):
        return star(rings, arrows, roles, SEARCH)
    arrows += [
        (inner, colour, "muted", "")
        for colour, contents in rules.items()
        for inner in contents
        if reached.get(colour) != inner
    ]
    roles[GOLD] = "c1"
    return tower(layout.stacked(rules, rows), arrows, roles, names, SEARCH)


def _arrivals(wave: Wave) -> Table:
    rows: list[list[Cell]] = [
        [Span(colour, "active"), via]
        for colour, via in list(wave.items())[:MOST_ROWS]
    ]
    if len(wave) > MOST_ROWS:
        rows.append([f"y {number(len(wave) - MOST_ROWS)} más", ""])
    return Table(["Cuenta", "porque lleva"], rows or [["…", GOLD]])


def part2(rules: Rules) -> Frames:
    """Los totales suben desde las bolsas vacías hasta la dorada."""
    rules = within_gold(rules)
    inside = totals(rules)
    if GOLD not in inside:
        raise endless(rules, inside)
    order = list(inside)
    crowded = len(rules) + sum(map(len, rules.values())) > MOST_MARKS
    for done, colour in thin(order, 120):
        caption = f"«{colour}» está vacía: su total es 0."
        if rules[colour]:
            caption = (
                f"Ya conocemos todo lo que lleva «{colour}»: "
                f"{count(inside[colour], 'bolsa')} en total."
            )
        shown = rules
        if crowded:
            some = dict(list(rules[colour].items())[:MOST_ROWS])
            shown = {inner: {} for inner in some} | {colour: some}
            caption += " El grafo es tan grande que solo se dibuja un trozo."
        known = set(order[: done + 1])
        panels: list[Panel] = [
            _sums(shown, inside, known, colour),
            _bill(colour, rules[colour], inside),
        ]
        yield Frame(
            caption,
            panels,
            stats={"Color": colour, "Lleva": inside[colour]},
            step=done,
            answer=inside[GOLD] if colour == GOLD else None,
            state=partial(_known_totals, inside, known),
        )


def _sums(
    rules: Rules, inside: dict[Colour, int], known: set[Colour], colour: Colour
) -> Plot:
    rows = layout.floors(rules)
    roles: dict[Colour, Role] = {c: "soft" for c in rules if c in known}
    roles.update(dict.fromkeys(rules[colour], "strong"))
    roles[colour] = "active"
    arrows: list[Arrow] = [
        (outer, inner, "active", f"×{number(amount)}" if len(rows) < 7 else "")
        if outer == colour
        else (outer, inner, "muted", "")
        for outer, contents in rules.items()
        for inner, amount in contents.items()
    ]
    labels = _labels(rules, rows, inside, known)
    return tower(layout.stacked(rules, rows), arrows, roles, labels, SUMS)


def _labels(
    rules: Rules,
    rows: layout.Floors,
    inside: dict[Colour, int],
    known: set[Colour],
) -> dict[Colour, str]:
    """Nombre y total si caben; si no, solo el total, o nada."""
    named = {c: f"{name}: " for c, name in layout.nicknames(rules).items()}
    for names in named, dict.fromkeys(rules, ""):
        full = {c: names[c] + number(inside[c]) for c in rules}
        if layout.fits(rows, full):
            return {c: full[c] if c in known else names[c] + "?" for c in rules}
    return {}


def _bill(
    colour: Colour, contents: Contents, inside: dict[Colour, int]
) -> Table:
    rows: list[list[Cell]] = [
        [inner, f"{number(amount)} × (1 + {number(inside[inner])})"]
        for inner, amount in list(contents.items())[:MOST_ROWS]
    ]
    if len(contents) > MOST_ROWS:
        rows.append([f"y {number(len(contents) - MOST_ROWS)} más", "…"])
    rows.append(["Total", Span(number(inside[colour]), "active")])
    return Table(["Color", "Bolsas"], rows, title=f"Dentro de «{colour}»")


def _known_totals(inside: dict[Colour, int], known: set[Colour]) -> str:
    lines = (f"{colour}: {inside[colour]}" for colour in sorted(known))
    return titled("Bolsas que lleva dentro cada color", lines)
