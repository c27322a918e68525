"""Por qué se ha parado un programa, explicado a quien está aprendiendo."""

import re
import sys

from pasoapaso.workshop.runs import Fault

IN_BROWSER = sys.platform == "emscripten"
USE_COMMAND = "Pruébalo en tu terminal, con «pasoapaso … --probar»."
WHERE_TO_FIND = (
    "Aquí solo está la biblioteca estándar. Si es un módulo tuyo, pega su "
    "código en el programa; si no, usa «pasoapaso … --probar» en tu terminal."
    if IN_BROWSER
    else "Si es un módulo tuyo, déjalo junto al programa; si es un paquete, "
    "instálalo en el mismo entorno que pasoapaso."
)

KINDS = {
    "syntax": "Python no entiende el programa: mira esa línea y la anterior.",
    "package": f"falta un módulo que importa tu programa. {WHERE_TO_FIND}",
    "recursion": (
        "la recursión baja demasiado. O nunca llega al caso base, o pasa una "
        "y otra vez por el mismo sitio, o necesita un límite mayor."
    ),
    "memory": "se ha agotado la memoria: algo crece sin parar, o es enorme.",
    "flood": (
        "tu programa escribe sin parar, y lo hemos cortado. ¿Hay un bucle que "
        "no acaba, o demasiados mensajes de depuración?"
    ),
    "slow": (
        "tu programa seguía trabajando cuando se acabó el tiempo. O un bucle "
        "no acaba, o hace falta un método más rápido."
    ),
    "deaf": (
        "tu programa responde lo mismo con cualquier entrada: parece que no "
        "lee la que le damos. Haz que la lea de un archivo o de la entrada "
        "estándar."
    ),
}
# El patrón se busca al principio de «Excepción: mensaje»; gana el primero.
CAUSES = {
    r"(?:Indentation|Tab)Error": (
        "la sangría no cuadra. Alinea la línea con las de su bloque, sin "
        "mezclar espacios y tabuladores."
    ),
    r"SyntaxError: '(.)' was never closed": "se abre un «{}» que no se cierra.",
    r"SyntaxError: unmatched '(.)'": "se cierra un «{}» que no estaba abierto.",
    r"SyntaxError: expected '(.)'": "falta un «{}».",
    r"SyntaxError: unterminated": "se abren unas comillas que no se cierran.",
    r"SyntaxError: invalid (?:non-printable )?character": (
        "hay un carácter que Python no admite, quizá colado al copiar."
    ),
    r"ModuleNotFoundError: No module named '(.+?)'": (
        f"no encontramos el módulo «{{}}». {WHERE_TO_FIND}"
    ),
    r"ImportError: attempted relative": (
        "un «import» relativo no funciona en un programa suelto: quita el "
        "punto del principio."
    ),
    r"ImportError": "el módulo existe, pero no tiene lo que se le pide.",
    r"IndexError: pop from": "se saca un elemento de donde no queda ninguno.",
    r"IndexError": (
        "se pide una posición que no existe: con n elementos, van de 0 a n − 1."
    ),
    r"KeyError: (.{1,60})$": "se busca la clave {}, y no está.",
    r"KeyError": "se busca una clave que no está.",
    r"ValueError: invalid literal for int.*: b?'(?:\\[rn])*'$": (
        "se intenta convertir en número un texto vacío. Suele venir de una "
        "línea en blanco, o del salto de línea del final."
    ),
    r"ValueError: (?:invalid literal|could not convert).*?: b?'([^']{,60})": (
        "se intenta convertir en número el texto «{}», que no lo es."
    ),
    r"ValueError: not enough values": (
        "hay menos valores que variables para recibirlos. ¿Una línea vacía, o "
        "con otra forma?"
    ),
    r"ValueError: too many values": (
        "hay más valores que variables para recibirlos."
    ),
    r"ValueError: (min|max)\(\).*empty": "se pide el «{}» de algo vacío.",
    r"ValueError: .*not (?:in list|found)": "se busca algo que no está.",
    r"ValueError": "una función recibe un valor con el que no puede trabajar.",
    r"(?:Type|Attribute)Error: .*NoneType": (
        "se usa un valor que es «None». Suele venir de una función que acaba "
        "sin «return», o de una búsqueda que no encuentra nada."
    ),
    r"TypeError: .*unhashable": (
        "una lista, un conjunto o un diccionario no pueden ser claves ni estar "
        "en un conjunto: usa una tupla."
    ),
    r"TypeError: .*(?:positional|keyword) argument": (
        "una función no recibe los argumentos que espera."
    ),
    r"TypeError": (
        "un valor no es del tipo que hace falta, como un texto donde iba un "
        "número."
    ),
    r"AttributeError: .*attribute '(\w+)'": "ese valor no tiene ningún «{}».",
    r"(?:Name|UnboundLocal)Error: .*?'(\w+)'": (
        "se usa «{}» antes de darle un valor. ¿Está bien escrito, o se asigna "
        "en una rama por la que no se ha pasado?"
    ),
    r"ZeroDivisionError": "se divide entre cero.",
    r"NarrowInteger": (
        "el Python del navegador es de 32 bits, y ahí no le cabe ese número. "
        f"En tu ordenador puede ir bien. {USE_COMMAND}"
    ),
    r"OverflowError": "un número es demasiado grande para esa operación.",
    r"AssertionError": "no se cumple lo que afirma un «assert».",
    r"StopIteration": "«next» pide otro elemento, y no queda ninguno.",
    r"EOFError": "«input» pide otra línea, y la entrada ya se ha acabado.",
    r"RuntimeError: .*during iteration": (
        "una colección cambia mientras se recorre: recorre una copia."
    ),
    r"RuntimeError: can't start new thread": (
        f"aquí no se pueden crear hilos. {USE_COMMAND}"
    ),
    r"Offline": "tu programa intenta usar la red, y en la prueba no hay.",
    r"SystemExit": "tu programa se da por vencido sin escribir la respuesta.",
    r"SIGSEGV": (
        "el sistema ha cortado tu programa por tocar memoria que no es suya. "
        "Suele ser una recursión muy profunda, o un índice fuera de su sitio."
    ),
}


def explain(fault: Fault) -> str:
    """Una frase o dos, que empiezan por la línea si se sabe."""
    reason = _reason(fault)
    if fault.line:
        return f"Línea {fault.line}: {reason}"
    return reason[0].upper() + reason[1:]


def _reason(fault: Fault) -> str:
    for pattern, cause in CAUSES.items():
        if match := re.match(pattern, f"{fault.name}: {fault.detail}"):
            return cause.format(*match.groups())
    unknown = f"tu programa se ha parado con un error ({fault.name})."
    return KINDS.get(fault.kind, unknown)
