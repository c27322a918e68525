"""Scripts, styles and fonts, each under a content hash."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from builder.cache import cached_folder, digest, digest_files, sources
from builder.material import material_stylesheet
from builder.paths import NODE_MODULES, SITE

# Each knows the earlier ones' hashed names, as WORKER, FINDER and so on.
SCRIPTS = [
    "python/worker",
    "search/finder",
    "workshop/sandbox/sandboxed",
    "workshop/program/editor",
    "workshop/workshop",
    "main",
]


class Bundle(NamedTuple):
    """The files to publish, by address, and the two that pages link to."""

    files: dict[str, Path]
    script: str
    stylesheet: str
    service_worker: Path  # Its address cannot change, so it is no asset.

    def named(self, *stems: str) -> list[str]:
        """The addresses of the files built from those entries."""
        starts = tuple(f"assets/{stem}-" for stem in stems)
        return sorted(name for name in self.files if name.startswith(starts))


def bundle() -> Bundle:
    """Builds what changed. Each name's hash covers the names it refers to."""
    material = material_stylesheet()

    def fill(folder: Path) -> None:
        names: list[str] = []
        for script in SCRIPTS:
            esbuild(folder, f"src/{script}.ts", "--external:node:*", *names)
            stem = Path(script).name
            file = next(folder.glob(f"{stem}-*.js")).name
            names.append(f'--define:{stem.upper()}="{file}"')
        esbuild(folder, "src/offline/worker/sw.ts")
        esbuild(folder, "styles/main.css", f"--alias:material={material}")

    code = [*sources(SITE / "src"), *sources(SITE / "styles"), Path(__file__)]
    inputs = digest_files([*code, SITE / "package-lock.json"])
    key = digest(inputs, material.name)
    folder = cached_folder(f"bundle/{key}", fill)
    published = {f"assets/{path.name}": path for path in folder.iterdir()}
    service_worker = published.pop(f"assets/{next(folder.glob('sw-*')).name}")
    script, stylesheet = (
        f"assets/{next(folder.glob(f'main-*.{kind}')).name}"
        for kind in ("js", "css")
    )
    return Bundle(published, script, stylesheet, service_worker)


def esbuild(output: Path, entry: str, *options: str) -> None:
    """Bundles one entry of site/ into the folder."""
    subprocess.run(
        [
            NODE_MODULES / ".bin" / "esbuild",
            entry,
            *("--bundle", "--minify", "--format=esm", "--log-level=error"),
            *("--entry-names=[name]-[hash]", "--loader:.woff2=file"),
            *("--external:ws", f"--outdir={output}", *options),
        ],
        cwd=SITE,
        check=True,
    )
