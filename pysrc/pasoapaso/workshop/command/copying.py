"""La copia de los archivos del lector en la que trabaja `--orden`."""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pasoapaso.workshop.command.processes import mirrored

MOST_FILES, MOST_BYTES, LARGE = 2000, 50 * 2**20, 2**20
BUILT = {"target", "__pycache__"}
ABOVE = re.compile(rb"""["'](\.\./[\w./-]+)["']""")


def copy(folder: Path, named: list[Path]) -> list[Path]:
    """Copia los archivos que nombra la orden y los que tienen alrededor.

    Devuelve los originales, empezando por los más cercanos a la orden.
    """
    homes = [path if path.is_dir() else path.parent for path in named]
    files = [path for path in named if path.is_file()]
    homes += [Path.cwd(), *(home for f in files for home in _imported(f))]
    for home in homes:
        mirrored(folder, home).mkdir(parents=True, exist_ok=True)
        for above in home.parents:
            _link(folder, above / "node_modules")
            files += filter(Path.is_file, [above / "package.json"])
    around = islice(_around(folder, homes), MOST_FILES)
    copied, room = [], MOST_BYTES
    for path in dict.fromkeys([*files, *around]):
        with suppress(OSError):
            size, double = path.stat().st_size, mirrored(folder, path)
            is_linked = double.resolve() != double
            if not is_linked and (path in files or size < min(room, LARGE)):
                double.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, double)
                double.chmod(double.stat().st_mode | 0o600)
                copied.append(path)
                room -= size
    return copied


def _imported(path: Path) -> Iterator[Path]:
    """Las carpetas de lo que el archivo pide con «../»."""
    with suppress(OSError), path.open("rb") as file:
        for name in ABOVE.findall(file.read(LARGE)):
            target = Path(os.path.abspath(path.parent / name.decode()))
            if (home := target if target.is_dir() else target.parent).is_dir():
                yield home


def _around(folder: Path, homes: list[Path]) -> Iterator[Path]:
    """Los archivos de esas carpetas, de los más cercanos a los más hondos."""
    pending = deque(dict.fromkeys(homes))
    for _ in range(MOST_FILES):
        if not pending:
            return
        with suppress(OSError):
            for path in sorted(pending.popleft().iterdir()):
                if is_installed(path):
                    _link(folder, path)
                elif path.name.startswith(".") or path.name in BUILT:
                    continue
                elif path.is_file():
                    yield path
                elif path.is_dir():
                    pending.append(path)


def is_installed(path: Path) -> bool:
    """Si es una carpeta de paquetes: enorme, y que solo se lee."""
    return path.name == "node_modules" or os.path.isfile(path / "pyvenv.cfg")


def _link(folder: Path, path: Path) -> None:
    double = mirrored(folder, path)
    if path.is_dir():
        with suppress(OSError):
            double.parent.mkdir(parents=True, exist_ok=True)
            double.symlink_to(path, target_is_directory=True)
