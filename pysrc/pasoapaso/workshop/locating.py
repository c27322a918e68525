"""Cuál de las cosas que escribe un programa es su respuesta a cada parte.

Quien falla con su entrada suele acertar con las pequeñas: el sitio en el que
acierta esas es el que hay que mirar. En la duda, no se acusa a nadie.
"""

from collections import Counter
from collections.abc import Sequence
from math import log

from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.trial import Trial
from pasoapaso.workshop.values import Slot, Value, at, is_number

CONVINCING = 4  # Cifras acertadas que descartan la casualidad.
OVERWHELMING = 12  # Las que desmienten la etiqueta de la otra parte.
SIMILAR, NEAR = log(2), log(1.01)


def locate(
    trial: Trial, case: Case, asked: Sequence[int]
) -> dict[int, Slot | None]:
    """El sitio de cada parte que responde, y de las que se piden (`asked`)."""
    parts = [
        part
        for part in trial.puzzle.parts
        if (case.answer if part in asked or not asked else case.quick_answer)(
            part
        )
    ]
    slots = {p: slot for p in parts if (slot := _right(trial, case, p))}
    wanted = [part for part in asked or parts if part not in slots]
    # Lo escrito antes de romperse, o junto a un acierto, suele ser depuración.
    has_broken = bool(trial.run(case).fault)
    for part in sorted(wanted, key=lambda p: -_hits(trial, p).total()):
        is_doubtful = has_broken or (slots and not asked)
        slot = _proven(trial, part, CONVINCING if is_doubtful else 1)
        other = 3 - part
        is_disowned = slot and slot.form.startswith(str(other))
        if is_disowned and not asked and other not in slots:
            slot = _proven(trial, part, OVERWHELMING)
        if slot:
            slots[part] = slot
    for part in sorted(wanted, key=lambda p: _distance(trial, case, p)):
        if part not in slots and (
            v := _guessed(trial, case, part, slots, asked)
        ):
            slots[part] = _slot(v, part)
    # Sin nada a la vista, o si se ha roto por el camino, debe lo que falte.
    owed = asked or (parts if not slots else [])
    if has_broken and not asked:
        owed = [part for part in parts if part > max(slots, default=0)]
    return {
        part: slots.get(part) or _labelled(trial, part)
        for part in sorted({*slots, *owed})
    }


def _slot(value: Value, part: int) -> Slot:
    """La parte 1 se cuenta desde el principio, por si la 2 no llega a salir."""
    first, last = value.slots
    is_early = part == 1 and first.row <= -last.row - 1
    return first if is_early else last


def _labelled(trial: Trial, part: int) -> Slot | None:
    """Dónde pone su etiqueta, con las entradas con las que sí llega a ella."""
    found = (v for probe in trial.probes for v in trial.values(probe, part))
    named = [v for v in found if v.label == part and v.stands_out]
    return _slot(named[-1], part) if named else None


def _hits(trial: Trial, part: int) -> Counter[Slot]:
    """Cuántas cifras ha acertado en cada sitio, con respuestas distintas."""
    hits = {
        (slot, value.text)
        for probe in trial.probes
        for value in trial.values(probe, part)
        if value.stands_out and value.text == probe.quick_answer(part)
        if value.text not in ("0", "1")
        for slot in value.slots
    }
    score = Counter(slot for slot, text in sorted(hits) for _ in text[:3])
    for slot in [slot for slot in score if slot.row == -2]:
        # Una cuenta que va saliendo puede pasar por la respuesta y seguir.
        if score[slot._replace(row=-1)] >= CONVINCING:
            del score[slot]
    return score


def _proven(trial: Trial, part: int, enough: int) -> Slot | None:
    hits = _hits(trial, part)

    def merit(slot: Slot) -> tuple[int, bool, bool, int]:
        is_usual = (slot.row >= 0) == (part == 1)
        return hits[slot], slot.form.startswith(str(part)), is_usual, slot.row

    best = max(hits, key=merit, default=None)
    return best if best and hits[best] >= enough else None


def _right(trial: Trial, case: Case, part: int) -> Slot | None:
    """Dónde está la respuesta buena, si está y no es por casualidad."""
    found = trial.values(case, part)
    right = [value for value in found if value.text == case.answer(part)]
    if not right:
        return None
    right.sort(key=lambda v: (v.label == part, not v.is_noise, v.stands_out))
    value = right[-1]
    has_rival = value.label != part and any(v.label == part for v in found)
    if (value.is_noise or has_rival) and (
        rival := _proven(trial, part, CONVINCING)
    ):
        hits = _hits(trial, part)
        best = max((s for v in right for s in v.slots), key=hits.__getitem__)
        return best if hits[best] >= hits[rival] else None
    return _slot(value, part)


def _guessed(
    trial: Trial,
    case: Case,
    part: int,
    known: dict[int, Slot],
    asked: Sequence[int],
) -> Value | None:
    """Sin aciertos que seguir, quedan las etiquetas y la costumbre."""
    found = [v for v in trial.values(case, part) if v.stands_out]
    if labelled := [value for value in found if value.label == part]:
        return labelled[-1]
    if trial.run(case).fault:
        return None
    other = at(known.get(3 - part), trial.values(case, 3 - part))
    free = [
        value
        for value in found
        if value.label is None
        and (not other or value.place != other.place)
        and (not other or (value.place < other.place) == (part == 1))
    ]
    expected = case.answer(part) or ""
    if other and part not in asked:
        free = [v for v in free if _is_attempt(case, part, v, other, found)]
    return min(
        reversed(free[-2:]), key=lambda v: _gap(v.text, expected), default=None
    )


def _is_attempt(
    case: Case, part: int, value: Value, other: Value, found: list[Value]
) -> bool:
    """Si, junto a la respuesta de la otra parte, no es un dato suelto."""
    expected = case.answer(part) or ""
    sizes = {case.text.count("\n") + more for more in range(4)}
    sizes.add(case.text.count("\n\n") + 1)
    if is_number(other.text):  # «Válidas: 396», y luego «No válidas: 604».
        sizes |= {size - int(other.text) for size in sizes}
    if value.text in map(str, sizes):
        return False
    gap = _gap(value.text, expected)
    if gap < NEAR and len(expected) > CONVINCING and is_number(expected):
        return True
    twins = [v for v in found if _opening(v) == _opening(other)]
    if value not in twins or len(twins) != 2:
        return False
    # Lo que viene tras la parte 1, y con su forma, rara vez es depuración.
    is_echo = part == 2 and value.slots[0].form == other.slots[0].form
    is_spotless = other.text == case.quick_answer(3 - part)
    return not is_spotless or gap < SIMILAR * (3 if is_echo else 1)


def _opening(value: Value) -> str:
    return value.slots[0].form.split(" ")[0]


def _distance(trial: Trial, case: Case, part: int) -> float:
    """Lo lejos que queda de esa parte lo último que ha escrito."""
    last = trial.values(case, part)[-1:]
    return sum(_gap(value.text, case.answer(part) or "") for value in last)


def _gap(one: str, other: str) -> float:
    """Cuánto se diferencian en tamaño dos respuestas."""
    if is_number(one) and is_number(other):
        return abs(log(abs(int(one)) + 1) - log(abs(int(other)) + 1))
    return 10 * abs(log(len(one) + 1) - log(len(other) + 1)) + SIMILAR
