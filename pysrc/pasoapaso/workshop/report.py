"""El informe de una prueba, tal como lo leen la página y `--json`."""

from typing import Any

from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.faults import explain
from pasoapaso.workshop.hunt import Hunt
from pasoapaso.workshop.runs import Fault, Run
from pasoapaso.workshop.trial import Trial
from pasoapaso.workshop.values import Value
from pasoapaso.workshop.verdicts import Slots, Verdict, judge

Json = dict[str, Any]

MOST_CHOICES = 12
MOST_SHOWN = 4000  # Caracteres de salida, entre el principio y el final.


def overview(
    trial: Trial, case: Case, source: str, slots: Slots, parts: list[int]
) -> Json:
    """Lo que se sabe tras la primera ejecución, antes de cazar."""
    run = trial.run(case)
    return {
        "source": source,
        "output": shown(run.output),
        "fault": _fault(run.fault),
        "layout": None,
        "runs": len(trial.runs),
        "choices": {
            part: [_value(v) for v in trial.values(case, part) if v.stands_out][
                -MOST_CHOICES:
            ]
            for part in trial.puzzle.parts
        },
        "parts": [_part(p, judge(trial, case, p, slots)) for p in parts],
    }


def of_deaf(found: Json) -> Json:
    """El informe de un programa que no lee la entrada que le damos."""
    fault = _fault(Fault("deaf"))
    if found["source"] == "ours":
        for entry in found["parts"]:
            entry.update(verdict="error", side=None)
    return found | {"fault": fault}


def best(hunt: Hunt) -> Json | None:
    """El contraejemplo, si ya hay algo mejor que una entrada entera."""
    case = hunt.best
    if case is hunt.start and not hunt.is_small:
        return None
    return example(hunt.trial, case, hunt.part, hunt.verdict(case))


def example(trial: Trial, case: Case, part: int, verdict: Verdict) -> Json:
    """Una entrada, con nuestra respuesta y la suya."""
    return {
        "input": case.text + trial.ending,
        "expected": case.answer(part),
        "got": verdict.got,
        "output": shown(trial.run(case).output),
        "fault": _fault(verdict.fault),
    }


def of_run(run: Run) -> Json:
    """Lo que ha escrito, y por qué se ha parado."""
    return {"output": shown(run.output), "fault": _fault(run.fault)}


def shown(output: str) -> str:
    """La salida, sin su mitad si es muy larga."""
    if len(output) <= MOST_SHOWN:
        return output
    half = MOST_SHOWN // 2
    return f"{output[:half]}\n[…]\n{output[-half:]}"


def _part(part: int, verdict: Verdict) -> Json:
    return {
        "part": part,
        "verdict": verdict.name,
        "got": verdict.got,
        "taken": verdict.value and _value(verdict.value),
        "side": verdict.side,
        "counterexample": None,
        "passes_others": None,
        "card": None,
        "curiosity": None,
    }


def _value(value: Value) -> Json:
    first, last = value.slots
    slot = first if first.row < -last.row - 1 else last
    return {"value": value.text, "line": value.line[-200:], "slot": slot}


def _fault(fault: Fault | None) -> Json | None:
    return fault._asdict() | {"message": explain(fault)} if fault else None
