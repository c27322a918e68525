"""Lo único que la caza sabe de un programa: qué pasa al darle un texto."""

from collections.abc import Callable
from typing import Literal, NamedTuple

FaultKind = Literal[
    "syntax", "package", "crash", "recursion", "memory", "flood", "slow", "deaf"
]
MOST_OUTPUT = 8_000_000  # Caracteres. A partir de ahí, es una inundación.


class Fault(NamedTuple):
    """Por qué no ha llegado al final."""

    kind: FaultKind
    name: str = ""  # La excepción.
    detail: str = ""  # Su mensaje, tal cual.
    line: int | None = None


class Run(NamedTuple):
    """Una ejecución."""

    output: str
    fault: Fault | None
    seconds: float


# Recibe el contenido del archivo, y los segundos que puede tardar.
Program = Callable[[str, float], Run]
# Convierte un código fuente en un programa que se puede ejecutar.
Python = Callable[[str], Program]


def finished(out: str, err: str, fault: Fault | None, seconds: float) -> Run:
    """La ejecución, vistas su salida estándar y su salida de errores."""
    if fault and fault.name == "SystemExit":
        # Quien ya ha respondido puede salir con el código que quiera.
        if out.strip():
            return Run(out, None, seconds)
        err += fault.detail * (not fault.detail.isdigit())
    return Run(out if out.strip() else err, fault, seconds)
