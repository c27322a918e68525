"""Módulos que no pueden portarse como siempre durante una prueba."""

import sys
from types import ModuleType, SimpleNamespace
from typing import Any

from pasoapaso.workshop.files import INPUT_NAME, Change


def aocd(text: str) -> list[Change]:
    """advent-of-code-data, con nuestra entrada y sin red."""
    data = text.replace("\r\n", "\n").rstrip("\n")
    example = SimpleNamespace(
        input_data=data, answer_a=None, answer_b=None, extra=None
    )

    class Examples(list[object]):
        """No hay ninguno que recorrer, pero se puede pedir el primero."""

        def __getitem__(self, _: Any) -> Any:
            return example

    class Puzzle:
        input_data = example_data = data
        examples, title = Examples(), ""
        answered_a = answered_b = answered = False

        def __init__(self, year: Any = 0, day: Any = 0, user: Any = None):
            vars(self).update(year=year, day=day, answer_a=None, answer_b=None)

        def __setattr__(self, name: str, value: object) -> None:
            vars(self)[name] = value
            if name in ("answer_a", "answer_b"):
                _submit(value, name[-1])

    def lazy(name: str) -> object:
        if name not in ("numbers", "lines"):
            raise AttributeError(name)
        return getattr(transforms, name)(data)

    transforms = _module("aocd.transforms", lines=str.splitlines)
    vars(transforms)["numbers"] = _numbers
    module = _module(
        "aocd",
        data=data,
        extra={},
        get_data=lambda *_, **__: data,
        submit=_submit,
        Puzzle=Puzzle,
        puzzle=Puzzle(),
        AocdError=type("AocdError", (Exception,), {}),
        __getattr__=lazy,
    )
    inner = dict.fromkeys(["models", "get", "post", "exceptions"], module)
    inner["transforms"] = transforms
    vars(module).update(inner)
    return [
        (sys.modules, "aocd", module),
        *((sys.modules, f"aocd.{name}", inner[name]) for name in inner),
    ]


def _module(name: str, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


def _numbers(data: str) -> object:
    import re

    rows = [[*map(int, re.findall(r"-?\d+", r))] for r in data.splitlines()]
    if all(len(row) == 1 for row in rows):
        return [number for (number,) in rows]
    return rows[0] if len(rows) == 1 else rows


def _submit(answer: object, part: object = None, *_: Any, **__: Any) -> None:
    """No envía nada. Lo anota, por si el programa no escribe otra cosa."""
    print(f"Parte {part}:" if part else "", answer, file=sys.stderr)


def argparse(module: Any) -> list[Change]:
    """Cada analizador recibe los argumentos que exige, y ninguno más."""
    parse = module.ArgumentParser.parse_known_args

    def parse_demanded(
        parser: Any, args: Any = None, namespace: Any = None
    ) -> Any:
        if args is None or args == sys.argv[1:]:
            actions = (action for action in parser._actions if action.required)
            args = [word for action in actions for word in _words(action)]
        return parse(parser, args, namespace)

    return [(module.ArgumentParser, "parse_known_args", parse_demanded)]


def _words(action: Any) -> list[str]:
    usual = 1 if action.type is int else INPUT_NAME
    value = next(iter(action.choices)) if action.choices else usual
    return [*action.option_strings[:1], str(value)]


def threading(module: Any) -> list[Change]:
    """Un hilo que solo está para tener más pila corre en el sitio."""
    start = module.Thread.start

    def start_here(thread: Any) -> None:
        owner = getattr(thread._target or thread, "__module__", "")
        if owner == "__main__" and not thread.daemon:
            thread.join = lambda timeout=None: None
            thread.run()
        else:
            start(thread)

    return [
        (module.Thread, "start", start_here),
        (module, "stack_size", lambda size=0: 0),
    ]


def logging(module: Any) -> list[Change]:
    """Sin la configuración de la ejecución anterior."""
    root, manager = module.root, module.Logger.manager
    manager._clear_cache()
    return [
        (root, "handlers", []),
        (root, "level", module.WARNING),
        (manager, "loggerDict", {}),
        (manager, "disable", 0),
    ]


def fileinput(module: Any) -> list[Change]:
    """Sin el archivo que la ejecución anterior dejó a medias."""
    return [(module, "_state", None)]
