"""El juicio de una parte en una ejecución, sabiendo ya dónde responde."""

from typing import Literal, NamedTuple

from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.runs import Fault
from pasoapaso.workshop.trial import Trial
from pasoapaso.workshop.values import Slot, Value, at, is_number

Slots = dict[int, Slot | None]

# Un mismo bucle sin fin agota antes un límite u otro, según la entrada.
LIMITS = "slow", "memory", "flood"


class Verdict(NamedTuple):
    """Cómo le ha ido. En `wrong` sin `value`, ha acabado sin responder."""

    name: Literal["right", "wrong", "error", "slow"]
    value: Value | None = None
    fault: Fault | None = None
    side: Literal["high", "low"] | None = None

    @property
    def got(self) -> str | None:
        """Lo que ha respondido."""
        return self.value.text if self.value else None

    @property
    def is_cut_off(self) -> bool:
        """Si lo hemos parado nosotros, sin ver cómo acababa."""
        return self.fault is not None and self.fault.kind in LIMITS

    @property
    def way(self) -> tuple[object, ...]:
        """Lo que tienen en común dos fallos «iguales»."""
        if self.is_cut_off:
            return LIMITS
        if self.fault:
            return self.fault.kind, self.fault.name
        return self.name, self.value is None


def judge(trial: Trial, case: Case, part: int, slots: Slots) -> Verdict:
    """El veredicto de esa parte con esa entrada."""
    expected, fault = case.answer(part), trial.run(case).fault
    found = trial.values(case, part)
    value = at(slots[part], found)
    if value and value.text == expected:
        return Verdict("right", value)
    # Si falta una línea, las dos partes pueden señalar la que queda.
    if value and value == at(slots.get(3 - part), found):
        is_others = value.text == case.quick_answer(3 - part)
        value = None if is_others or part == 2 else value
    is_said = value and not value.is_noise and (part == 1 or value.label == 2)
    if fault and not is_said:
        return Verdict("slow" if fault.kind == "slow" else "error", None, fault)
    return Verdict("wrong", value, None, side(value and value.text, expected))


def side(
    got: str | None, expected: str | None
) -> Literal["high", "low"] | None:
    """Si se pasa o se queda corto, cuando eso tiene sentido."""
    if got and expected and is_number(got) and is_number(expected):
        return "high" if int(got) > int(expected) else "low"
    return None
