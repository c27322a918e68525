"""Encuentra los días por su carpeta y los importa cuando hacen falta."""

import pkgutil
import tomllib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NamedTuple

from pasoapaso.errors import UsageError
from pasoapaso.shape import Shape

Answer = int | str
Params = dict[str, int]


class Parameter(NamedTuple):
    """Un número del enunciado que el lector puede cambiar."""

    label: str
    min: int
    max: int


class Example(NamedTuple):
    """Una entrada nuestra y sus respuestas; «NoSolution» si no la hay."""

    title: str
    input: str
    part1: str | None = None
    part2: str | None = None
    params: Params | None = None
    # En una tarjeta, cada error que nombra: qué cambiar en `program.py`.
    mistakes: list[dict[str, str]] | None = None


class Sizes(NamedTuple):
    """Los tamaños que entiende el generador de un día."""

    unit: str
    min: int
    small: int  # Hasta aquí, todo enfoque responde al instante.
    real: int
    tenfold: int  # Da diez veces una entrada real, si el puzle lo permite.
    fingerprint: str  # De la semilla 1: los enlaces dependen de que no cambie.


class Ladder(NamedTuple):
    """La escalera de tamaños en la que compiten los enfoques de un día."""

    part: int
    label: str
    rungs: list[int]
    param: str | None = None  # Sin él, lo que crece es la entrada.
    size: int | None = None
    params: Params | None = None


class Puzzle(NamedTuple):
    """Un día del calendario, tal como lo describe su `puzzle.toml`."""

    year: int
    day: int
    title: str
    case: str
    keep: list[str]  # Lo que la puerta no debe tocar.
    shape: Shape
    params: dict[str, Parameter]
    official_params: Params  # Los que cambia el ejemplo del enunciado.
    examples: dict[str, Example]
    pitfalls: dict[str, Example]
    sizes: Sizes
    approaches: dict[str, str]
    oracle_params: Params
    ladder: Ladder | None
    brushes: list[dict[str, str]]
    long_parts: list[int]

    @property
    def slug(self) -> str:
        """«2021/06»: su nombre corto y la dirección de su artículo."""
        return slug(self.year, self.day)

    @property
    def parts(self) -> tuple[int, ...]:
        """Las partes que tiene: el último día del año solo tiene una."""
        return (1, 2) if hasattr(self.module("solution"), "part2") else (1,)

    @property
    def program(self) -> str:
        """El texto de su programa corto, que no necesita este paquete."""
        package = _package(self.year, self.day)
        return (pkgutil.get_data(package, "program.py") or b"").decode()

    def module(self, name: str) -> ModuleType:
        """Uno de los módulos de su carpeta."""
        return _module(self.year, self.day, name)

    def part(self, part: int, module: str = "solution") -> Callable[..., Any]:
        """La función `part1` o `part2` de uno de sus módulos."""
        if part not in self.parts:
            raise UsageError(f"{self.slug} no tiene parte {part}.")
        function: Callable[..., Any] = getattr(
            self.module(module), f"part{part}"
        )
        return function

    def defaults(self, part: int) -> Params:
        """Los parámetros de una parte, con los valores del enunciado."""
        return dict(self.part(part).__kwdefaults__ or {})

    def params_for(self, part: int, params: Params | None) -> Params:
        """De unos parámetros del día, los que usa esa parte."""
        used = self.defaults(part)
        return {name: v for name, v in (params or {}).items() if name in used}


@cache
def find(year: int, day: int) -> Puzzle:
    """El puzle de ese día."""
    package = _package(year, day)
    if not (find_spec(f"pasoapaso.y{year}") and find_spec(package)):
        raise UsageError(f"no tenemos el día {day} de {year}.")
    data = description(year, day)

    def each(table: str, record: Callable[..., Any]) -> dict[str, Any]:
        return {key: record(**row) for key, row in data.get(table, {}).items()}

    return Puzzle(
        year=year,
        day=day,
        title=data["title"],
        case=data["case"],
        keep=data.get("keep", []),
        shape=Shape(**data["shape"]),
        params=each("params", Parameter),
        official_params=data.get("official_params", {}),
        examples=each("examples", Example),
        pitfalls=each("pitfalls", Example),
        sizes=Sizes(**data["sizes"]),
        approaches=data.get("approaches", {}),
        oracle_params=data.get("oracle_params", {}),
        ladder=Ladder(**data["ladder"]) if "ladder" in data else None,
        brushes=data.get("brushes", []),
        long_parts=data.get("long_parts", []),
    )


def puzzles() -> list[Puzzle]:
    """Todos los días que hay, en orden."""
    return [find(year, day) for year, day in days()]


def days() -> list[tuple[int, int]]:
    """El año y el día de cada carpeta, en orden."""
    return [
        (year, day)
        for year in _numbered("pasoapaso", "y")
        for day in _numbered(f"pasoapaso.y{year}", "day")
    ]


def description(year: int, day: int) -> dict[str, Any]:
    """El `puzzle.toml` de un día, leído sin importar nada suyo."""
    source = pkgutil.get_data("pasoapaso", f"y{year}/day{day:02}/puzzle.toml")
    return tomllib.loads((source or b"").decode())


def slug(year: int, day: int) -> str:
    """«2021/06»."""
    return f"{year}/{day:02}"


def _package(year: int, day: int) -> str:
    return f"pasoapaso.y{year}.day{day:02}"


@cache
def _module(year: int, day: int, name: str) -> ModuleType:
    return import_module(f"{_package(year, day)}.{name}")


def _numbered(package: str, prefix: str) -> list[int]:
    children = pkgutil.iter_modules(import_module(package).__path__)
    suffixes = (child.name.removeprefix(prefix) for child in children)
    return sorted(int(suffix) for suffix in suffixes if suffix.isdigit())
