"""MkDocs' way into the builder, and the only file that knows its events."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

SITE = Path(__file__).parent
OURS = "builder", "pasoapaso"
FOLDERS = str(SITE), str(SITE.parent / "pysrc")
build: Any = None
is_serving = False


def on_startup(command: str, **_: Any) -> None:
    global is_serving
    is_serving = command == "serve"


def on_config(config: Any) -> None:
    global build
    sys.path[:0] = [folder for folder in FOLDERS if folder not in sys.path]
    # `make serve` must see edits to the package and to the builder itself.
    for name in [name for name in sys.modules if name.split(".")[0] in OURS]:
        del sys.modules[name]
    build = import_module("builder.build").Build(config, is_serving)


def on_files(files: Any, config: Any) -> None:
    build.select(files)


def on_page_markdown(markdown: str, page: Any, **_: Any) -> Any:
    return build.prepare(markdown, page)


def on_page_content(html: str, **_: Any) -> Any:
    return build.polish(html)


def on_env(env: Any, config: Any, files: Any) -> None:
    env.globals.update(build.template_globals(files))


def on_post_template(output: str, template_name: str, **_: Any) -> Any:
    is_page = template_name == "sin-conexion.html"
    return build.finish(output, template_name, {}) if is_page else output


def on_post_page(output: str, page: Any, **_: Any) -> Any:
    build.embed_figures(output, page)
    return build.finish(output, page.url, page.meta)


def on_post_build(config: Any) -> None:
    build.publish()
