"""Lo que dice un informe, en frases: las mismas en la página y la terminal."""

from typing import Any

Json = dict[str, Any]

SIDES = {"high": ": se pasa", "low": ": se queda corto"}
LAYOUTS = {
    "newline": (
        "Lo que le estorba es el salto de línea del final de tu archivo: sin "
        "él, acierta. Quítalo al leer, por ejemplo con «rstrip»."
    ),
    "no-newline": (
        "Tu archivo no acaba en un salto de línea, y tu programa cuenta con "
        "él: si se lo ponemos, acierta."
    ),
    "crlf": (
        "Tu archivo tiene saltos de línea de Windows («\\r\\n»), y a tu "
        "programa le estorba el «\\r»: sin él, acierta."
    ),
    "untidy": (
        "Tu archivo trae algo de más, como espacios, sangría o líneas en "
        "blanco: con la entrada limpia, tu programa acierta."
    ),
}
NEVER_PASSES = (
    "Tampoco acierta con las otras entradas pequeñas que hemos probado. Puede "
    "que dé por hecho el tamaño de las de verdad; si es así, que falle con una "
    "pequeña no demuestra nada."
)
FINISHES_WRONG = (
    "Con esta entrada sí acaba, pero responde mal. Empieza por ese fallo: "
    "puede ser el mismo que lo atasca con la grande."
)
NOT_FOUND = "No hemos encontrado una entrada pequeña con la que falle igual."
CURIOSITY = (
    "Una curiosidad: falla con esta entrada pequeña. Acierta con las de tamaño "
    "real que hemos probado, así que quizá nunca te afecte."
)


def told(found: Json, is_over: bool = True) -> Json:
    """El informe con sus frases.

    Añade `notes`; y a cada parte, `message` y sus propias `notes`. Mientras
    dura la caza (`is_over`), no dice que no ha encontrado nada.
    """
    parts = [
        entry
        | {
            "message": _verdict(entry, found["source"]),
            "notes": _notes(entry, found) if is_over else [],
        }
        for entry in found["parts"]
    ]
    notes = [LAYOUTS[found["layout"]]] if found["layout"] else []
    return found | {"parts": parts, "notes": notes}


def _verdict(entry: Json, source: str) -> str:
    given = "tu entrada" if source == "theirs" else "una entrada nuestra"
    match entry["verdict"], entry["got"]:
        case "right", _ if source == "ours":
            return "Acierta con nuestras entradas de tamaño real."
        case "right", _:
            return "Acierta con tu entrada."
        case "slow", _:
            return f"Con {given}, no responde a tiempo."
        case "error", _:
            return f"Con {given}, no llega a responder."
        case _, None:
            return (
                f"Con {given}, termina sin escribir nada que parezca la "
                "respuesta."
            )
    return f"Falla con {given}{SIDES.get(entry['side'], '')}."


def _notes(entry: Json, found: Json) -> list[str]:
    if entry["curiosity"]:
        return [CURIOSITY]
    # Sin `passes_others` no ha habido caza; con `layout`, ya se sabe la causa.
    if entry["passes_others"] is None or found["layout"]:
        return []
    if not entry["counterexample"]:
        return [NOT_FOUND]
    if entry["counterexample"]["got"] and not entry["got"]:
        return [FINISHES_WRONG]
    return [] if entry["passes_others"] or entry["card"] else [NEVER_PASSES]
