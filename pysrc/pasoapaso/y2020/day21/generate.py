"""Platos con palabras inventadas, cuyas etiquetas delatan a cada culpable."""

from random import Random

ALLERGENS = [
    "celery",
    "eggs",
    "fish",
    "lupin",
    "milk",
    "mustard",
    "nuts",
    "soy",
]
LETTERS = "bcdfghjklmnpqrstvxz"

Dish = tuple[list[str], list[int]]  # Sus ingredientes y lo que declara.


def generate(rng: Random, size: int) -> str:
    """Una carta de `size` platos, con hasta ocho alérgenos."""
    allergens = rng.sample(ALLERGENS, min(8, max(2, size // 3)))
    pantry = words(rng, 200 if size >= 25 else size + 4)
    culprits, harmless = pantry[: len(allergens)], pantry[len(allergens) :]
    dishes = [dish(rng, turn, culprits, harmless) for turn in range(size)]
    for allergen in range(len(allergens)):
        # Solo pueden seguir bajo sospecha los culpables anteriores.
        acquit(rng, dishes, allergen, [*culprits[allergen + 1 :], *harmless])
    rng.shuffle(dishes)
    return "\n".join(
        f"{' '.join(rng.sample(listed, len(listed)))} "
        f"(contains {', '.join(allergens[at] for at in declared)})"
        for listed, declared in dishes
    )


def words(rng: Random, amount: int) -> list[str]:
    """Nombres de ingredientes, todos distintos."""
    found: dict[str, None] = {}
    while len(found) < amount:
        found["".join(rng.choices(LETTERS, k=rng.randint(3, 8)))] = None
    return list(found)


def dish(
    rng: Random, turn: int, culprits: list[str], harmless: list[str]
) -> Dish:
    """Un plato. Los primeros declaran un solo alérgeno, cada uno el suyo."""
    declared = [turn]
    if turn >= len(culprits):
        amount = rng.randint(1, min(3, len(culprits)))
        declared = rng.sample(range(len(culprits)), amount)
    listed = [
        name
        for at, name in enumerate(culprits)
        if at in declared or rng.random() < 0.85
    ]
    amount = rng.randint(len(harmless) // 6, len(harmless) * 4 // 9)
    return listed + rng.sample(harmless, amount), declared


def acquit(
    rng: Random, dishes: list[Dish], allergen: int, names: list[str]
) -> None:
    """Quita cada nombre de algún plato con ese alérgeno, si estaba en todos."""
    declaring = [dish for dish in dishes if allergen in dish[1]]
    alone = [listed for listed, declared in declaring if len(declared) == 1]
    for name in names:
        if all(name in listed for listed, _ in declaring):
            rng.choice(alone).remove(name)
