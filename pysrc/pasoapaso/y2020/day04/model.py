"""Lee los pasaportes, y distingue uno mal rellenado de un texto mal copiado.

Un campo ausente o un valor absurdo son parte del puzle. Un campo desconocido,
repetido o partido no sale en ninguna entrada: contarlo falsearía la respuesta.
"""

import re
from itertools import pairwise

from pasoapaso.parsing import Block, Line
from pasoapaso.spanish import listing, quote

Passport = dict[str, str]

KEYS = "byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid", "cid"
FIELD = re.compile(rf"({'|'.join(KEYS)}):([\w#.,+-]+)")


def read_passport(block: Block) -> Passport:
    """Los campos de unas líneas seguidas, cada uno con su valor."""
    passport: Passport = {}
    for line in block:
        for word in line.text.split():
            key, _, value = word.partition(":")
            if key in passport or not FIELD.fullmatch(word):
                raise line.error(damage(word, passport), column(line, word))
            passport[key] = value
    return passport


def column(line: Line, word: str) -> int:
    """Dónde empieza la palabra; si está repetida, la última vez."""
    words = re.finditer(r"\S+", line.text)
    return max(found.start() for found in words if found[0] == word) + 1


def damage(word: str, passport: Passport) -> str:
    """Qué le pasa a una palabra que no puede ser el siguiente campo."""
    key, colon, value = word.partition(":")
    if not colon:
        return (
            f"esperaba «campo:valor», pero pone {quote(word)}. ¿Se ha cortado "
            "o partido la línea al copiarla?"
        )
    if key not in KEYS and key.lower() in KEYS:
        return f"{quote(key)} debe ir en minúsculas: hoy no dan igual."
    if key not in KEYS:
        return f"no existe el campo {quote(key)}, solo {listing(KEYS)}."
    if key in passport:
        return (
            f"este pasaporte ya tiene un «{key}». ¿Se ha perdido la línea en "
            "blanco que lo separaba del siguiente?"
        )
    if not value:
        return f"a «{key}» le falta el valor. ¿Se ha cortado al copiarlo?"
    if ":" in value:
        return f"en {quote(word)} hay dos campos pegados. ¿Falta un espacio?"
    return f"{quote(word)} lleva un símbolo que no sale en ningún pasaporte."


def check_spacing(blocks: list[Block], passports: list[Passport]) -> None:
    """Rechaza el texto que ha ganado una línea en blanco tras cada línea."""
    if any(len(block) > 1 for block in blocks):
        return
    lines = [block[0] for block in blocks]
    gaps = [after.number - before.number for before, after in pairwise(lines)]
    # Dos líneas vecinas sin campos en común parecen trozos de un pasaporte.
    fragments = [
        lines[at + 1]
        for at, (one, other) in enumerate(pairwise(passports))
        if gaps[at] == 2 and one.keys().isdisjoint(other)
    ]
    if fragments and (max(gaps) > 2 or len(fragments) > 5 + len(lines) // 4):
        raise fragments[0].error(
            "esta línea parece seguir el pasaporte anterior. ¿Se ha añadido "
            "una línea en blanco tras cada línea al copiar el texto?"
        )
