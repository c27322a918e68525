"""Lo que se le puede pedir a la orden `pasoapaso`, con su ayuda en español."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from pasoapaso import __version__
from pasoapaso.errors import UsageError
from pasoapaso.spanish import quote

USAGE = """\
uso: pasoapaso AÑO DÍA [ARCHIVO] [--parte N] [-p NOMBRE=VALOR] [--json]
     pasoapaso AÑO DÍA [ARCHIVO] --probar PROGRAMA.py [--parte N] [--json]
     pasoapaso AÑO DÍA [ARCHIVO] --orden "ORDEN" [--parte N] [--json]
     pasoapaso AÑO DÍA --generar [--semilla N] [--tamano N]
     pasoapaso AÑO DÍA --programa
     pasoapaso --dias [AÑO] [--json]

Resuelve un puzle de Advent of Code con tu entrada, o prueba tu programa y
busca una entrada pequeña con la que falle."""
EXAMPLES = """\
ejemplos:
  pasoapaso 2020 11 entrada.txt
  pasoapaso 2020 11 --generar | pasoapaso 2020 11 -p tolerance=6
  pasoapaso 2020 7 entrada.txt --probar dia7.py
  pasoapaso 2020 7 entrada.txt --orden "node dia7.js"

Termina con 0 si todo va bien, con 1 si la entrada no vale o no tiene
solución o tu programa falla, y con 2 si la orden está mal escrita."""

# Con estas opciones, argparse no tiene más quejas propias.
COMPLAINTS = {
    r"unrecognized arguments: (.*)": "no entiendo «{}».",
    r"argument (\S+): expected one argument": "a {} le falta su valor.",
    r"argument (\S+): ignored explicit argument .*": "{} no lleva valor.",
}
NOT_WITH = {
    "--dias": ["day", "file", "parte", "param", "generar", "semilla", "tamano"],
    "--generar": ["file", "parte", "param", "json"],
    "--programa": ["file", "parte", "param", "json", "generar", "dias"],
    "--probar": ["param", "generar", "programa", "dias", "orden"],
    "--orden": ["param", "generar", "programa", "dias"],
}
NAMES = {"day": "un día", "file": "un archivo", "param": "-p"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for complaint, translation in COMPLAINTS.items():
            if match := re.fullmatch(complaint, message, re.DOTALL):
                raise UsageError(translation.format(*match.groups()))
        raise UsageError("no entiendo esos argumentos.")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Las opciones, ya comprobadas. Lanza `UsageError` si no tienen sentido."""
    options = _parser().parse_intermixed_args(argv)
    for name in "year", "day", "parte", "semilla", "tamano":
        if (word := getattr(options, name)) is not None:
            setattr(options, name, _integer(word))
    if options.segundos is not None:
        options.segundos = _seconds(options.segundos)
    _check_combination(options)
    options.params = dict(map(_assignment, options.param or []))
    return options


def _parser() -> _Parser:
    # La línea de uso va en la descripción: argparse la empezaría en inglés.
    parser = _Parser(
        prog="pasoapaso",
        usage=argparse.SUPPRESS,
        description=USAGE,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        allow_abbrev=False,
    )
    add = parser.add_argument_group("para resolver").add_argument
    add("year", metavar="AÑO", nargs="?", help="el año del puzle")
    add("day", metavar="DÍA", nargs="?", help="su día de diciembre")
    add(
        "file",
        metavar="ARCHIVO",
        nargs="?",
        help="tu entrada; sin él, o con «-», la entrada estándar",
    )
    add("--parte", metavar="N", help="escribe solo la respuesta de esa parte")
    add(
        "-p",
        dest="param",
        metavar="NOMBRE=VALOR",
        action="append",
        help="cambia un parámetro en las partes que lo tengan",
    )
    add("--json", action="store_true", help="escribe el resultado en JSON")

    add = parser.add_argument_group(
        "para probar tu programa",
        "Sin ARCHIVO, con entradas nuestras. --parte dice qué parte juzgar.",
    ).add_argument
    add("--probar", metavar="PROGRAMA.py", help="uno de Python, tal como está")
    add(
        "--orden",
        metavar='"ORDEN"',
        help="uno cualquiera; «{}» es el archivo con la entrada",
    )
    add("--segundos", metavar="N", help="cuánto esperar a que responda")

    add = parser.add_argument_group("para inventar una entrada").add_argument
    add("--generar", action="store_true", help="escribe una entrada inventada")
    add("--semilla", metavar="N", help="cada semilla da otra; si no, la 1")
    add("--tamano", "--tamaño", metavar="N", help="si no, el de una de verdad")

    add = parser.add_argument_group("para informarte").add_argument
    add(
        "--programa",
        action="store_true",
        help="escribe un programa corto que resuelve el día por sí solo",
    )
    add(
        "--dias",
        "--días",
        action="store_true",
        help="lista los días y sus parámetros",
    )
    add(
        "--version",
        action="version",
        version=f"pasoapaso {__version__}",
        help="muestra la versión",
    )
    add("-h", "--help", "--ayuda", action="help", help="muestra esta ayuda")
    return parser


def _check_combination(options: argparse.Namespace) -> None:
    given = {
        name
        for name, value in vars(options).items()
        if value is not None and value is not False
    }
    for mode, excluded in NOT_WITH.items():
        for name in excluded:
            if {mode.removeprefix("--"), name} <= given:
                other = NAMES.get(name, f"--{name}")
                raise UsageError(f"{mode} no se puede usar con {other}.")
    if given & {"semilla", "tamano"} and not options.generar:
        raise UsageError("--semilla y --tamano solo sirven con --generar.")
    if "segundos" in given and not given & {"probar", "orden"}:
        raise UsageError("--segundos solo sirve con --probar o con --orden.")
    for name in given & {"probar", "orden"}:
        if not getattr(options, name).strip():
            raise UsageError(f"a --{name} le falta su valor.")
    if options.day is None and not options.dias:
        raise UsageError(
            "hacen falta el año y el día, como en «pasoapaso 2020 11 "
            "entrada.txt»."
        )


def _integer(word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,100}", word):
        raise UsageError(f"esperaba un número entero, pero pone {quote(word)}.")
    return int(word)


def _seconds(word: str) -> float:
    if not re.fullmatch(r"(?=.*[1-9])[0-9]{1,6}([.,][0-9]+)?", word):
        raise UsageError(
            f"--segundos espera un número positivo, pero pone {quote(word)}."
        )
    return float(word.replace(",", "."))


def _assignment(word: str) -> tuple[str, int]:
    name, _, value = word.partition("=")
    if not (name and value):
        raise UsageError(f"-p espera NOMBRE=VALOR, pero pone {quote(word)}.")
    return name, _integer(value)
