"""`--probar`: un programa de Python, en un intérprete nuevo cada vez."""

import marshal
import sys
from pathlib import Path

from pasoapaso.workshop.command.processes import launch, mirrored, scratch
from pasoapaso.workshop.runs import Fault, Run, finished

LAUNCHER = Path(__file__).with_name("launcher.py")
# El hijo se para él solo a su hora, y dice por qué línea iba. Si no puede…
GRACE_SECONDS = 1.0


def execute(path: Path, source: str, text: str, seconds: float) -> Run:
    """Lo que hace `source`, que vive en `path`, si todo lo que lee es eso."""
    with scratch() as folder:
        copy = mirrored(folder, path)
        copy.parent.mkdir(parents=True)
        copy.write_text(source, "utf-8")
        ended = launch(
            [sys.executable, "-P", str(LAUNCHER)],
            folder,
            text,
            seconds + GRACE_SECONDS,
            TALLER_FOLDER=str(folder),
            TALLER_PROGRAM=str(path),
            TALLER_COPY=str(copy),
            TALLER_SECONDS=str(seconds),
            TMPDIR=str(folder),
        )
        fault, note = ended.fault, folder / "fallo"
        if not fault and note.exists():
            fault = Fault(*marshal.loads(note.read_bytes()))
        elif not fault and ended.cause.startswith("SIG"):
            fault = Fault("crash", ended.cause)
    return finished(ended.out, ended.err, fault, ended.seconds)
