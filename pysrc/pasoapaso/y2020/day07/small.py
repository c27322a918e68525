"""Pocas reglas, con rombos, cadenas y colores que se parecen al dorado."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from random import Random

from pasoapaso.workshop.shrinking import fewer
from pasoapaso.y2020.day07.model import GOLD, Contents, Rules, read_rules

MOST_KINDS, MOST_BAGS = 4, 5
TONES = "dim", "pale", "wavy", "drab"
HUES = "red", "tan", "blue", "aqua", "gold"
COLOURS = ["shiny red", *(f"{tone} {hue}" for tone in TONES for hue in HUES)]


def fair(rules: Rules, text: str) -> bool:
    """Sin ciclos, y la dorada lleva bolsas y va dentro de alguna.

    Una regla nombra hasta cuatro colores, con hasta cinco bolsas de cada uno.
    """
    if not (
        rules[GOLD]
        and any(GOLD in contents for contents in rules.values())
        and all(len(contents) <= MOST_KINDS for contents in rules.values())
        and all(n <= MOST_BAGS for c in rules.values() for n in c.values())
        and text == _as_text(rules)
    ):
        return False
    try:
        TopologicalSorter(rules).prepare()
    except CycleError:
        return False
    return True


def invent(rng: Random, level: int) -> str:
    """Cada bolsa lleva solo bolsas anteriores; luego se barajan las reglas."""
    colours = rng.sample(COLOURS, 3 + level * 2 // 3)
    gold = rng.randint(1, len(colours) - 1)
    colours.insert(gold, GOLD)
    rules: Rules = {}
    for at, colour in enumerate(colours):
        wanted = rng.choice([0, 1, 1, 1, 2, 2, 3, MOST_KINDS])
        inner = rng.sample(colours[:at], min(at, wanted))
        if at in (gold, gold + 1) and colours[at - 1] not in inner:
            inner[-1:] = [colours[at - 1]]
        rules[colour] = {each: rng.randint(1, MOST_BAGS) for each in inner}
    rng.shuffle(colours)
    return _as_text({colour: rules[colour] for colour in colours})


def smaller(text: str) -> Iterator[str]:
    """Sin unos colores, que dejan también de nombrarse, o sin una flecha."""
    rules = read_rules(text)
    for others in fewer([colour for colour in rules if colour != GOLD]):
        gone = rules.keys() - {GOLD, *others}
        kept = [colour for colour in rules if colour not in gone]
        yield _as_text({c: _without(rules[c], gone) for c in kept})
    for colour, contents in rules.items():
        for inner in contents:
            yield _as_text(rules | {colour: _without(contents, {inner})})


def _without(contents: Contents, gone: set[str]) -> Contents:
    return {colour: n for colour, n in contents.items() if colour not in gone}


def _as_text(rules: Rules) -> str:
    lines = []
    for colour, contents in rules.items():
        items = ", ".join(
            f"{amount} {inner} {'bag' if amount == 1 else 'bags'}"
            for inner, amount in contents.items()
        )
        lines.append(f"{colour} bags contain {items or 'no other bags'}.")
    return "\n".join(lines)
