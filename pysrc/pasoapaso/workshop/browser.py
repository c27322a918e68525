"""Acerca el Python del navegador al que el lector tiene en su ordenador."""

import collections
import functools
import sys
import threading
from importlib.util import find_spec, module_from_spec
from operator import index
from typing import Any, NoReturn, SupportsIndex

MOST_DEPTH = 10**8


class deque(collections.deque[Any]):
    """La de aquí no sabe girar más de 2³¹ puestos."""

    def rotate(self, n: SupportsIndex = 1, /) -> None:
        super().rotate(index(n) % (len(self) or 1))


def imitate_desktop() -> None:
    """Sin esto, programas correctos fallarían solo por estar aquí."""
    _memoize_without_c()
    vars(sys)["maxsize"] = 2**63 - 1  # Se usa como infinito; aquí es 2³¹ - 1.
    vars(collections)["deque"] = deque
    type.__setattr__(threading.Thread, "start", _refuse_thread)


def _memoize_without_c() -> None:
    """La recursión a través de C agota la pila del navegador en 300 pasos."""
    spec: Any = find_spec("functools")
    pure = module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    fast, modules["_functools"] = modules["_functools"], None
    spec.loader.exec_module(pure)
    modules["_functools"] = fast
    vars(functools)["_lru_cache_wrapper"] = pure._lru_cache_wrapper

    # Ahora cada llamada memoizada cuenta por dos.
    get, put = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get() // 2,
        setrecursionlimit=lambda depth: put(2 * min(depth, MOST_DEPTH)),
    )
    sys.setrecursionlimit(get())


def _refuse_thread(_: object) -> NoReturn:
    # Como un paquete que falta: no es un fallo del programa.
    raise ModuleNotFoundError("No module named 'threading'", name="threading")
