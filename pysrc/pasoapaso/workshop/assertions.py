"""Los `assert` que dejan de ser ciertos porque le cambiamos los archivos.

Son los que hablan del archivo del ejemplo, y los que comparan el resultado
con una respuesta ya conocida. Los demás siguen contando.
"""

import ast
import re
from collections.abc import Collection, Iterator
from enum import IntEnum

EXAMPLE = re.compile(
    r"(?i)test|sample|example|ejemplo|prueba|demo|small|(?<![a-z])e[xj](?![a-z])"
)
READERS = {"open", "input", "stdin", "read_text", "read_bytes", "loadtxt"}
READERS |= {"genfromtxt", "get_data", "input_data", "example_data", "examples"}
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
LEAST_ANSWER = 100  # Un número menor puede ser cualquier cosa.


class Origin(IntEnum):
    """De dónde sale un valor."""

    CODE = 0
    INPUT = 1
    EXAMPLE = 2


Scope = dict[str, Origin]


def reads(node: ast.AST) -> bool:
    """Si el nodo nombra una forma de leer la entrada."""
    match node:
        case ast.Call(ast.Name(name)) | ast.Attribute(attr=name):
            return name in READERS
        case ast.ImportFrom(module):
            return module == "aocd"
    return isinstance(node, ast.Name) and node.id == "stdin"


def stale(tree: ast.Module, pasted: Collection[ast.AST]) -> list[ast.Assert]:
    """Los `assert` que hay que pasar por alto. `pasted` también es entrada."""
    return list(_Flow(tree, pasted).follow(tree, {}))


class _Flow:
    """Sigue los valores de nombre en nombre, en el orden del código."""

    def __init__(self, tree: ast.AST, pasted: Collection[ast.AST]) -> None:
        self.pasted = pasted
        self.own = {f.name for f in ast.walk(tree) if isinstance(f, FUNCTIONS)}
        self.has_files = any(map(reads, ast.walk(tree)))
        self.checkers: set[str] = set()  # Funciones que reciben el ejemplo.

    def follow(self, body: ast.AST, scope: Scope) -> Iterator[ast.Assert]:
        functions = []
        for node in _in_order(body):
            if isinstance(node, FUNCTIONS):
                functions.append(node)
                is_reader = any(
                    reads(n) or self._named(n, scope) for n in ast.walk(node)
                )
                scope[node.name] = Origin.INPUT if is_reader else Origin.CODE
            elif isinstance(node, ast.Assert) and self._is_stale(
                node.test, body, scope
            ):
                yield node
            else:
                self._note(node, scope)
        # Del final al principio: `main` suele ir debajo de lo que llama.
        for function in reversed(functions):
            own = dict.fromkeys(_parameters(function), Origin.CODE)
            yield from self.follow(function, scope | own)

    def _named(self, node: ast.AST, scope: Scope) -> bool:
        """Si es el nombre de una función suya que lee."""
        name = node.id if isinstance(node, ast.Name) else ""
        return name in self.own and bool(scope.get(name))

    def _note(self, node: ast.AST, scope: Scope) -> None:
        match node:
            case ast.Assign([target, *_], value) | ast.AnnAssign(
                target, _, ast.expr() as value
            ):
                _bind(target, self._origin(value, scope), scope)
            case ast.withitem(value, ast.expr() as target):
                _bind(target, self._origin(value, scope), scope)
            case ast.For(target, value) | ast.AugAssign(target, _, value):
                if self._origin(value, scope) == Origin.EXAMPLE:
                    _bind(target, Origin.EXAMPLE, scope)
                elif isinstance(node, ast.For):
                    _bind(target, Origin.CODE, scope)
            case ast.ImportFrom("aocd", names):
                scope |= {n.asname or n.name: Origin.INPUT for n in names}
            case ast.Call(ast.Name(name)):
                if self._origin(node, scope) == Origin.EXAMPLE:
                    self.checkers.add(name)

    def _origin(self, value: ast.AST, scope: Scope) -> Origin:
        origin = Origin.CODE
        for node in ast.walk(value):
            if reads(node) or node in self.pasted:
                origin = max(origin, Origin.INPUT)
            match node:
                case ast.Name(name):
                    origin = max(origin, scope.get(name, Origin.CODE))
                case ast.Constant(str(word)) | ast.Attribute(attr=word):
                    if self._names_example(word, node):
                        return Origin.EXAMPLE
        return origin

    def _names_example(self, word: str, node: ast.AST) -> bool:
        is_path = isinstance(node, ast.Constant) and len(word.split()) == 1
        is_file = (is_path and self.has_files) or reads(node)
        return is_file and bool(EXAMPLE.search(word))

    def _is_stale(self, test: ast.expr, body: ast.AST, scope: Scope) -> bool:
        if self._origin(test, scope) == Origin.EXAMPLE:
            return True
        match test:
            case ast.Compare(one, [ast.Eq()], [other]):
                return any(
                    self._is_known_answer(got, expected, body, scope)
                    for got, expected in [(one, other), (other, one)]
                )
            case ast.BoolOp(_, tests):
                return any(self._is_stale(t, body, scope) for t in tests)
        return False

    def _is_known_answer(
        self, got: ast.expr, expected: ast.expr, body: ast.AST, scope: Scope
    ) -> bool:
        origin = self._origin(got, scope)
        match got, expected:
            case ast.Call(ast.Name("len")), _:
                return False
            case _, ast.Name(name) if name in _parameters(body):
                return getattr(body, "name", "") in self.checkers
            case ast.Call(ast.Name(name)), _ if name in self.own:
                return bool(origin) and not self._origin(expected, scope)
            case _, ast.Constant(int(number)):
                return bool(origin) and number >= LEAST_ANSWER
        return False


def _in_order(body: ast.AST) -> Iterator[ast.AST]:
    """Todo lo que contiene, sin entrar en las funciones."""
    for node in ast.iter_child_nodes(body):
        yield node
        if not isinstance(node, FUNCTIONS):
            yield from _in_order(node)


def _parameters(body: ast.AST) -> list[str]:
    nodes = ast.walk(body.args) if isinstance(body, FUNCTIONS) else ()
    return [node.arg for node in nodes if isinstance(node, ast.arg)]


def _bind(target: ast.AST, origin: Origin, scope: Scope) -> None:
    for node in ast.walk(target):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            scope[node.id] = origin
