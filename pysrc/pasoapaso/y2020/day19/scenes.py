"""Por dónde puede ir la lectura de cada mensaje, regla a regla."""

from itertools import accumulate, compress

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Node,
    Panel,
    Span,
    Table,
    highlights,
    titled,
    tree,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2020.day19.blocks import Blocks, find_blocks
from pasoapaso.y2020.day19.model import Inbox, Rules, with_loops
from pasoapaso.y2020.day19.program import ends, follow
from pasoapaso.y2020.day19.solution import verdicts
from pasoapaso.y2020.day19.trail import (
    OWNER_ROLES,
    Stage,
    stages,
    survivors,
    trail,
)

MESSAGES_DRAWN = 20
MOST_LETTERS = 3000  # Entre todos ellos, aunque el primero se dibuja siempre.
ROW = 32


def part1(inbox: Inbox) -> Frames:
    """Sin bucles, casi nunca hay más de una posición viva."""
    return _checking(inbox.rules, inbox.messages)


def part2(inbox: Inbox) -> Frames:
    """La regla 8 abre un abanico de posiciones, y la 11 las pone a prueba."""
    return _checking(with_loops(inbox.rules), inbox.messages)


def derivation(inbox: Inbox, *, loops: int = 0, message: int = 0) -> Frames:
    """El árbol de reglas que deletrea un mensaje válido y corto."""
    rules = with_loops(inbox.rules) if loops else inbox.rules
    text = inbox.messages[message]

    def spell(rule: int, start: int, end: int) -> Node:
        body = rules[rule]
        if loops and rule in OWNER_ROLES:
            return Node(str(rule), [], OWNER_ROLES[rule])
        if isinstance(body, str):
            return Node(str(rule), [Node(body, role="good")], "soft")
        option = next(o for o in body if end in follow(rules, o, text, {start}))
        children: list[Node] = []
        for done in reversed(range(len(option))):
            before = sorted(follow(rules, option[:done], text, {start}))
            part = option[done]
            middle = next(
                at for at in before if end in ends(rules, part, text, {at})
            )
            children.insert(0, spell(part, middle, end))
            end = middle
        return Node(str(rule), children, "soft")

    yield Frame(
        f"Cómo sale «{text}» de la regla 0.", [tree(spell(0, 0, len(text)))]
    )


def _checking(rules: Rules, messages: list[str]) -> Frames:
    valid, blocks = verdicts(rules, messages), find_blocks(rules)
    lengths = accumulate(map(len, messages[:MESSAGES_DRAWN]))
    drawn = max(1, sum(total <= MOST_LETTERS for total in lengths))
    sums = [0, *accumulate(map(int, valid))]

    def after(done: int, frame: Frame) -> Frame:
        return frame._replace(
            stats={"Comprobados": done, "Válidos": sums[done]},
            step=done,
            state=lambda: titled(
                f"Mensajes válidos entre los {done} primeros",
                compress(messages[:done], valid),
            ),
        )

    for index, message in enumerate(messages[:drawn]):
        walked = stages(rules, message)
        for shown in range(1, len(walked) + 1):
            last = shown == len(walked)
            news = _news(walked[shown - 1])
            if last:
                news += f" {_verdict(len(message), valid[index])}"
            panels: list[Panel] = [
                trail(message, blocks, walked, shown),
                _letters(message, blocks),
            ]
            frame = Frame(f"Mensaje {index + 1}. {news}", panels)
            yield after(index + last, frame)
    total = sums[-1]
    rows = [["Sí", number(total)], ["No", number(len(valid) - total)]]
    ending = Frame(
        ("Los demás se comprueban igual. " if drawn < len(valid) else "")
        + f"En total, {count(total, 'mensaje válido', 'mensajes válidos')}.",
        [panels[0], Table(["¿Vale?", "Mensajes"], rows)],
        answer=total,
    )
    for done in highlights([len(valid)], [*range(drawn, len(sums))]):
        yield after(done, ending)


def _news(stage: Stage) -> str:
    rule, hops = stage
    alive = survivors(hops)
    if not alive:
        return f"Tras la regla {rule} no queda ninguna posición viva."
    many = count(len(alive), "posición", "posiciones")
    places = listing(alive, "o") if len(alive) <= 8 else many
    return f"La regla {rule} puede acabar en {places}."


def _verdict(length: int, is_valid: bool) -> str:
    size = f"Mide {number(length)}"
    return f"{size}: ¡vale!" if is_valid else f"{size}: no vale."


def _letters(message: str, blocks: Blocks | None) -> Table:
    """El principio del mensaje, con cada bloque del color de su regla."""
    width = blocks.width if blocks else ROW
    per_row = max(1, ROW // (width + 1))
    shown = message[: 4 * per_row * width]
    words: list[str | Span] = [
        shown[at : at + width] for at in range(0, len(shown), width)
    ]
    for at, owner in enumerate(blocks.split(shown) if blocks else []):
        words[at] = Span(str(words[at]), OWNER_ROLES.get(owner, "muted"))
    rows: list[list[Cell]] = [
        [[piece for word in words[at : at + per_row] for piece in (word, " ")]]
        for at in range(0, len(words), per_row)
    ]
    title = "El mensaje" if shown == message else "El principio del mensaje"
    return Table([""], rows, title=title)
