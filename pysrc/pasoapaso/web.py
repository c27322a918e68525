"""Lo que el navegador le pide al paquete: JSON de ida y de vuelta."""

import json
import sys
from collections.abc import Callable
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING, Any

from pasoapaso import caveats, progress, runner
from pasoapaso.catalog import Answer, Params, Puzzle, find
from pasoapaso.errors import InputError, NoSolution

# Lo que no hace falta para la primera respuesta se importa al usarlo.
if TYPE_CHECKING:
    from pasoapaso.scenes import Frame

Json = dict[str, Any]
Notify = Callable[[str], None]
Reply = tuple[Any, bytes]
Question = tuple[int, int, str, Params]  # Año, día, texto y parámetros.

SECONDS_BETWEEN_REPORTS = 0.05

# Lo último que respondió cada parte, bajo el nombre de su escena: la página la
# pide justo después, y una parte larga no debe hacerse esperar dos veces.
_answered: dict[str, tuple[Question, Answer]] = {}


def handle(request: str, notify: Notify) -> tuple[str, bytes]:
    """La respuesta a una petición, y los bytes que la acompañen.

    Mientras trabaja, llama a `notify` con el avance.
    """
    sys.set_int_max_str_digits(0)
    query = json.loads(request)
    reply: Json
    cells = b""
    try:
        puzzle = find(query["year"], query["day"])
        with progress.listening(_throttled(notify)):
            value, cells = ACTIONS[query["action"]](puzzle, query, notify)
        reply = {"value": value}
    except InputError as error:
        place = {"line": error.line, "column": error.column}
        reply = {"error": {"kind": "input", "message": str(error), **place}}
    except NoSolution as error:
        reply = {"error": {"kind": "unsolvable", "message": str(error)}}
    return json.dumps(reply, ensure_ascii=False), cells


def _solve(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    part, text, params = query["part"], query["text"], query["params"]
    puzzle.part(part)  # Importarlo no es parte del tiempo que se muestra.
    start = perf_counter()
    with caveats.collecting() as warnings:
        answer = runner.solve(puzzle.year, puzzle.day, part, text, **params)
    seconds = perf_counter() - start
    _answered[f"part{part}"] = (puzzle.year, puzzle.day, text, params), answer
    return {
        "answer": str(answer),
        "seconds": seconds,
        "warnings": warnings,
    }, b""


def _generate(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    seed, size = query["seed"], query["size"]
    return runner.generate(puzzle.year, puzzle.day, seed, size), b""


def _review(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    from pasoapaso.review import review

    found = review(puzzle, query["text"])
    owner = found.other_day
    is_small = puzzle.shape.is_small(query["text"].strip())
    return {
        "isReadable": found.is_readable,
        "warnings": found.warnings,
        "remark": found.remark,
        "officialParams": puzzle.official_params if is_small else {},
        "otherDay": owner and {"slug": owner.slug, "title": owner.title},
    }, b""


def _scene(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    from pasoapaso.scenes.wire import pack

    return pack(_frames(query))


def _explain(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    from pasoapaso.scenes.staging import explain
    from pasoapaso.scenes.wire import plain

    frame = _frames(query)[query["frame"]]
    return plain(explain(frame, query["panel"], query["x"], query["y"])), b""


def _state(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    state = _frames(query)[query["frame"]].state
    return state and state(), b""


def _sheet(puzzle: Puzzle, query: Json, _: Notify) -> Reply:
    from pasoapaso.scenes.sheet import sheet
    from pasoapaso.scenes.staging import play

    scene, text, params = query["scene"], query["text"], query["params"]
    answer = _known_answer(scene, (puzzle.year, puzzle.day, text, params))
    return sheet(play(puzzle, scene, text, params, answer))._asdict(), b""


def _race(puzzle: Puzzle, query: Json, notify: Notify) -> Reply:
    from pasoapaso.race import race
    from pasoapaso.scenes.wire import pack

    for frame in race(puzzle):
        notify(json.dumps({"scene": pack([frame])[0]}))
    return None, b""


ACTIONS: dict[str, Callable[[Puzzle, Json, Notify], Reply]] = {
    "solve": _solve,
    "generate": _generate,
    "review": _review,
    "scene": _scene,
    "explain": _explain,
    "state": _state,
    "sheet": _sheet,
    "race": _race,
}


def _frames(query: Json) -> list["Frame"]:
    day = query["year"], query["day"]
    return _staged(*day, query["scene"], query["text"], **query["params"])


# El lector pregunta por muchas casillas de la escena que está mirando.
@lru_cache(maxsize=1)
def _staged(
    year: int, day: int, scene: str, text: str, /, **params: int
) -> list["Frame"]:
    from pasoapaso.scenes.staging import stage

    answer = _known_answer(scene, (year, day, text, params))
    return stage(find(year, day), scene, text, params, answer)


def _known_answer(scene: str, question: Question) -> Answer | None:
    asked, answer = _answered.get(scene, (None, None))
    return answer if asked == question else None


def _throttled(notify: Notify) -> progress.Listener:
    last = perf_counter()

    def listener(fraction: float) -> None:
        nonlocal last
        if (now := perf_counter()) - last >= SECONDS_BETWEEN_REPORTS:
            last = now
            notify(json.dumps({"progress": fraction}))

    return listener
