"""Una plantilla al azar, y una regla para cada pareja de letras."""

from random import Random

# Las diez primeras son las de las entradas reales.
LETTERS = "BCFHKNOPSVADEGIJLMQRTUWXYZ"


def generate(rng: Random, size: int) -> str:
    """Una receta con `size` letras distintas y una plantilla del doble."""
    alphabet = LETTERS[:size]
    template = "".join(rng.choice(alphabet) for _ in range(2 * size))
    rules = [
        f"{left}{right} -> {insertion(rng, alphabet, left + right)}"
        for left in alphabet
        for right in alphabet
    ]
    rng.shuffle(rules)
    return "\n".join([template, "", *rules])


def insertion(rng: Random, alphabet: str, pair: str) -> str:
    """Una letra al azar, salvo «AA -> A», que acabaría llenándolo todo."""
    return rng.choice([letter for letter in alphabet if letter * 2 != pair])
