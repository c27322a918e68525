"""Cada bolsa solo lleva bolsas anteriores a ella, así que no hay ciclos."""

from random import Random

from pasoapaso.y2020.day07.model import GOLD, Colour

TONES = (
    "icy hot old wet raw misty dusty rusty smoky milky sunny foggy deep soft "
    "warm cool matte waxy"
)
HUES = (
    "red blue pink jade mint lime rose ruby sand sage plum teal navy gray "
    "amber coral cream ivory khaki lemon lilac mauve ochre olive peach pearl "
    "sepia slate taupe umber green brown gold"
)
PREFIXES = ["", "ultra", "semi", "neo", "extra", "half", "over", "super"]
PREFIXES += ["hyper", "mega"]


def generate(rng: Random, size: int) -> str:
    """`size` reglas, con unas pocas decenas de colores bajo el dorado."""
    colours = rng.sample(_names(size), size)
    core = min(size // 2, 34)  # La dorada solo lleva bolsas de entre estas.
    gold = max(core, size // 9)
    colours[gold] = GOLD
    empty = max(1, core * 3 // 10)
    lines = []
    for at, colour in enumerate(colours):
        choices = range(at)
        if at < core or at == gold:
            choices = range(min(at, core))[-14:]
        wanted = 4 if at == gold else rng.randint(1, 4)
        inner = (
            rng.sample(choices, min(wanted, len(choices)))
            if at >= empty
            else []
        )
        if at == gold + 1 and gold not in inner:
            inner[0] = gold
        lines.append(_rule(rng, colour, [colours[each] for each in inner]))
    rng.shuffle(lines)
    return "\n".join(lines)


def _names(size: int) -> list[Colour]:
    usual = [f"{tone} {hue}" for tone in TONES.split() for hue in HUES.split()]
    prefixes = PREFIXES[: -(-size // len(usual))]
    return [prefix + name for prefix in prefixes for name in usual]


def _rule(rng: Random, colour: Colour, inner: list[Colour]) -> str:
    items = []
    for name in inner:
        amount = rng.randint(1, 5)
        items.append(f"{amount} {name} {'bag' if amount == 1 else 'bags'}")
    return f"{colour} bags contain {', '.join(items) or 'no other bags'}."
