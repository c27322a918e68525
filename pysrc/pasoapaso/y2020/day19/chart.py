"""El caso general, sin recursión: el algoritmo de Earley.

Cada pregunta se hace una sola vez, y quien la repite se apunta a esperar sus
respuestas. Por eso termina aunque una regla empiece por sí misma.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import progress
from pasoapaso.limits import Meter, afford
from pasoapaso.y2020.day19.model import Option, Rules

Question = tuple[int, int]  # ¿Dónde acaba esta regla si empieza aquí?
# Para contestar una pregunta: una opción y cuántas de sus reglas van ya.
Attempt = tuple[Question, Option, int]
Task = tuple[Attempt, int]  # Y por qué posición del mensaje va.

TASK_OPERATIONS = 15
MOST_TASKS = 1_000_000  # De un solo mensaje: unos 250 MB.
WORK = "Probar todas las lecturas de estas reglas"


Ends = dict[Question, set[int]]


class Chart(NamedTuple):
    """Las respuestas a las preguntas que hicieron falta, y lo que costaron."""

    ends: Ends
    cost: int


def earley(rules: Rules, message: str, ends: Ends) -> Iterator[int]:
    """Rellena `ends`. Antes de cada tarea, dice cuántas quedan pendientes."""
    waiting: dict[Question, list[Attempt]] = {}
    tasks: list[Task] = []

    def ask(rule: int, at: int) -> None:
        body = rules[rule]
        ends[rule, at], waiting[rule, at] = set(), []
        if not isinstance(body, str):
            tasks.extend([(((rule, at), option, 0), at) for option in body])
        elif message.startswith(body, at):
            ends[rule, at].add(at + 1)

    ask(0, 0)
    seen: set[Task] = set()
    while tasks:
        yield len(tasks)
        if (task := tasks.pop()) in seen:
            continue
        seen.add(task)
        (question, option, done), at = task
        if done < len(option):
            needed, resumed = (option[done], at), (question, option, done + 1)
            if needed not in ends:
                ask(*needed)
            waiting[needed].append(resumed)
            tasks += [(resumed, end) for end in ends[needed]]
        elif at not in ends[question]:
            ends[question].add(at)
            tasks += [(attempt, at) for attempt in waiting[question]]


def chart(rules: Rules, message: str) -> Chart:
    """Dónde acaba la regla 0, y cada una de las que llega a necesitar."""
    ends: Ends = {}
    meter = Meter(
        "estas reglas dan demasiadas lecturas de un mismo mensaje.",
        budget=MOST_TASKS,
    )
    with progress.listening(None):  # El avance se cuenta por mensajes.
        for done, pending in enumerate(earley(rules, message, ends)):
            if done + pending > meter.spent:
                meter.spend(done + pending - meter.spent)
    return Chart(ends, meter.spent * TASK_OPERATIONS)


def verdicts(rules: Rules, messages: list[str]) -> Iterator[bool]:
    """Si vale cada mensaje. Con los ya hechos se estima el coste de todos."""
    letters = sum(map(len, messages))
    # Cada tarea lleva su opción a cuestas, y con una larguísima se nota.
    longest = max(len(option) for body in rules.values() for option in body)
    afford(WORK, operations=letters * longest // 4)
    read = spent = 0
    for message in progress.track(messages):
        ends, cost = chart(rules, message)
        read, spent = read + len(message), spent + cost
        # Un primer mensaje caro no basta para condenar a los demás.
        afford(WORK, operations=spent * letters // max(read, letters // 20))
        yield len(message) in ends[0, 0]
