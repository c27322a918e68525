"""Lanza un proceso con límites, y no deja vivo nada que salga de él."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import Any, NamedTuple

from pasoapaso.workshop.files import INPUT_NAME
from pasoapaso.workshop.runs import MOST_OUTPUT, Fault

MOST_MEMORY = 4 * 2**30
MOST_FILE_SIZE = 2**29
LONGEST_NAP = 0.02


class Ended(NamedTuple):
    """Cómo ha acabado un proceso. Solo hay `fault` si lo hemos cortado."""

    out: str
    err: str
    code: int
    fault: Fault | None
    seconds: float

    @property
    def cause(self) -> str:
        """«código 3» o, si lo ha matado una señal, su nombre."""
        # Un intérprete de órdenes suma 128 al número de la señal.
        names = {
            code: known.name
            for known in signal.Signals
            for code in (-known, 128 + known)
        }
        return names.get(self.code, f"código {self.code}")


@contextmanager
def scratch() -> Iterator[Path]:
    """Una carpeta temporal, que se borra pase lo que pase."""
    with TemporaryDirectory(prefix="taller-", ignore_cleanup_errors=True) as it:
        yield Path(it).resolve()


def mirrored(folder: Path, path: Path) -> Path:
    """El doble de una ruta en `folder`: así, «..» nunca sale de ella."""
    return folder / "disco" / path.relative_to(path.anchor)


def launch(
    order: str | Sequence[str],
    folder: Path,
    text: str,
    seconds: float,
    **variables: str,
) -> Ended:
    """Ejecuta la orden en el doble de la carpeta actual, y le da `text`."""
    given, out, err = (folder / n for n in (INPUT_NAME, "salida", "errores"))
    here = mirrored(folder, Path.cwd())
    here.mkdir(parents=True, exist_ok=True)
    given.write_bytes(text.encode())
    start = monotonic()
    with given.open("rb") as i, out.open("wb") as o, err.open("wb") as e:
        process = subprocess.Popen(
            order,
            shell=isinstance(order, str),
            cwd=here,
            env=_environment(here) | variables,
            stdin=i,
            stdout=o,
            stderr=e,
            **APART,
        )
        try:
            fault = _watch(process, [out, err], start, seconds)
        finally:
            _end(process.pid, folder)
            process.wait()
    elapsed = monotonic() - start
    return Ended(_read(out), _read(err), process.returncode, fault, elapsed)


def _environment(here: Path) -> dict[str, str]:
    paths = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return os.environ | {
        "PWD": str(here),
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, paths)),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",  # La misma entrada, el mismo resultado.
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "agg",  # Que no se abra una ventana cada vez.
    }


def _watch(
    process: subprocess.Popen[bytes],
    outputs: list[Path],
    start: float,
    seconds: float,
) -> Fault | None:
    while True:
        is_over, elapsed = process.poll() is not None, monotonic() - start
        if any(path.stat().st_size > MOST_OUTPUT for path in outputs):
            return Fault("flood")
        if is_over:
            return None
        if elapsed > seconds:
            return Fault("slow")
        sleep(min(0.001 + elapsed / 20, LONGEST_NAP))


def _read(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(MOST_OUTPUT)


if sys.platform == "win32":
    APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
    }

    def _end(pid: int, folder: Path) -> None:
        order = ["taskkill", "/F", "/T", "/PID", str(pid)]
        subprocess.run(order, capture_output=True)

else:
    import resource

    def _limit() -> None:
        # Los datos, y no las direcciones: Node y Java reservan muchísimas.
        for kind, most in [
            (resource.RLIMIT_DATA, MOST_MEMORY),
            (resource.RLIMIT_FSIZE, MOST_FILE_SIZE),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError, OSError):  # Ya había uno más estricto.
                resource.setrlimit(kind, (most, most))

    APART: dict[str, Any] = {"start_new_session": True, "preexec_fn": _limit}

    def _end(pid: int, folder: Path) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        # Al que se sale del grupo lo delata su carpeta, que es solo nuestra.
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (entry / "cwd").readlink().is_relative_to(folder):
                    os.kill(int(entry.name), signal.SIGKILL)
