"""Los dibujos del día: la lista de sospechosos y la rueda de platos."""

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Point,
    Role,
    Span,
    Table,
)
from pasoapaso.spanish import quote
from pasoapaso.y2020.day21.solution import Food, Suspects

MOST_ALLERGENS = 12
MOST_LETTERS = 20  # De nombres de sospechosos, en una fila de la tabla.
MOST_PLATES, MOST_COLUMNS, MOST_NODES = 12, 30, 16
FEW_COLUMNS = 8  # Hasta aquí, los ingredientes caben como cabecera.

LINEUP_KEYS = [
    Key("No lo lleva", "empty"),
    Key("Ya descartado", "muted", "·"),
    Key("En todos hasta aquí", "strong", "✓"),
]


def roster(suspects: Suspects, declared: list[str]) -> Table:
    """Cuántos sospechosos le quedan a cada alérgeno y, si caben, cuáles."""
    shown = sorted(
        sorted(suspects, key=lambda a: a not in declared)[:MOST_ALLERGENS]
    )
    rows: list[list[Cell]] = []
    for allergen in shown:
        names = " ".join(sorted(suspects[allergen])[:MOST_LETTERS])
        if len(names) > MOST_LETTERS:
            names = names[: MOST_LETTERS - 1].rpartition(" ")[0] + " …"
        name = Span(allergen, "active") if allergen in declared else allergen
        rows.append([name, str(len(suspects[allergen])), names])
    return Table(["Alérgeno", "N.º", "Sospechosos"], rows)


def lineup(foods: list[Food], allergen: str) -> Grid:
    """Los platos que declaran el alérgeno, frente a lo que lleva el primero."""
    every = [at for at, food in enumerate(foods) if allergen in food.allergens]
    names = sorted(foods[every[0]].ingredients)
    # En cuántos platos seguidos aguanta cada sospechoso.
    lasts = {
        name: next(
            (
                y
                for y, at in enumerate(every)
                if name not in foods[at].ingredients
            ),
            len(every),
        )
        for name in names
    }
    names = sorted(names, key=lambda name: -lasts[name])[:MOST_COLUMNS]
    rows = list(enumerate(every))[-MOST_PLATES:]
    named = len(names) <= FEW_COLUMNS
    across = "por ingredientes"
    if len(names) < len(lasts):
        across = f"{len(names)} ingredientes de {len(lasts)}"

    def why(x: int, y: int) -> Explanation:
        name, (turn, plate) = names[x], rows[y]
        if turn < lasts[name]:
            return Explanation(
                f"{quote(name)} está en todos los platos que declaran "
                f"{quote(allergen)}, hasta el {plate + 1}."
            )
        return Explanation(
            f"{quote(name)} tiene coartada: el plato {every[lasts[name]] + 1} "
            f"declara {quote(allergen)} y no lo lleva."
        )

    return Grid(
        len(names),
        bytes(
            (name in foods[plate].ingredients) + (turn < lasts[name])
            for turn, plate in rows
            for name in names
        ),
        LINEUP_KEYS,
        title=f"Platos con {quote(allergen)}, {across}",
        columns=[name[:4] for name in names] if named else [],
        rows=[f"plato {plate + 1}" for _, plate in rows] if named else [],
        explain=why,
    )


def web(suspects: Suspects, solved: list[tuple[str, str]]) -> Plot:
    """Cada alérgeno, unido a sus sospechosos; `solved` va en orden."""
    allergens = sorted(suspects)[:MOST_ALLERGENS]
    names = sorted(set().union(*(suspects[a] for a in allergens)))[:MOST_NODES]
    owners = {name: allergen for allergen, name in solved}
    rows = max(len(allergens), len(names))
    marks: list[Mark] = []
    for y, allergen in enumerate(allergens):
        for row, name in enumerate(names):
            if name in suspects[allergen]:
                role: Role = "muted" if name in owners else "strong"
                if owners.get(name) == allergen:
                    role = "active" if name == solved[-1][1] else "good"
                marks.append(Link(0, y, 1, row, role))
    done = set(owners.values())
    for y, allergen in enumerate(allergens):
        marks.append(Point(0, y, "good" if allergen in done else "strong"))
        marks.append(Label(-0.03, y, allergen[:10], "left"))
    for y, name in enumerate(names):
        marks.append(Point(1, y, "good" if name in owners else "strong"))
        marks.append(Label(1.03, y, name[:10], "right"))
    return Plot(
        Axis(-0.6, 1.6, ticks=()),
        Axis(rows - 0.5, -0.5, ticks=()),
        marks,
        [
            Key("Sospecha", "strong"),
            Key("Forzosa", "active"),
            Key("Resuelta", "good"),
            Key("Descartada", "muted"),
        ],
        aspect=2.6 if rows <= 4 else 1.5,
    )
