"""Loading a bot or a game from a Python file. It is one that the user has chosen to run."""

import ast
import builtins
import os
import sys
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import decode_source
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any

from draftpoker.engine.custom.code import PROGRAM, last_place
from draftpoker.engine.custom.unused import noting_calls
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.spelling import did_you_mean
from draftpoker.store.files.program import MAIN, Module, Program, may_be_a_neighbour, read_program
from draftpoker.store.paths import typed_path

_NOTING_CALLS = "__draftpoker_noting_calls__"


class UserCodeError(DraftPokerError):
    """A user's Python file is missing, fails to run, or lacks what was asked of it."""


def is_python_file(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".py")


def names_code(spec: str) -> bool:
    """Whether `spec` is ``file.py`` or ``file.py:Name``."""
    return is_python_file(spec) or is_python_file(spec.rpartition(":")[0])


def anchored(spec: str, folder: Path) -> str:
    """The spec with any relative path taken from `folder`."""
    return str(folder / typed_path(spec.strip())) if names_code(spec.strip()) else spec


def load_object(spec: str, default_name: str) -> object:
    path, _, name = (spec, "", default_name) if is_python_file(spec) else spec.rpartition(":")
    module = load_module(path)
    if not hasattr(module, name):
        hint = did_you_mean(name, vars(module)) or " Name what to load, as file.py:Name."
        raise UserCodeError(f"{path} does not define {name}.{hint}")
    return getattr(module, name)


def load_module(typed: str | os.PathLike[str]) -> ModuleType:
    """A Python file as a module. It runs once, and again whenever it or a neighbour has changed."""
    path = Path(os.path.realpath(typed_path(typed)))
    if not os.path.isfile(path):  # noqa: PTH113
        raise UserCodeError(f"{path}: there is no such file.")
    try:
        source = path.read_bytes()
        decode_source(source)
    except (OSError, SyntaxError, UnicodeError) as error:
        raise UserCodeError(f"{path} failed to load: {error}. Is it saved as UTF-8?") from None
    return run_program(read_program(path, source))


@cache
def run_program(program: Program) -> ModuleType:
    """Run a program as a package of its own, so that two games' `helpers.py` stay apart."""
    importer, path = _Importer(program), program.main.path
    for name in [name for name in sys.modules if name.startswith(importer.package)]:
        del sys.modules[name]  # An earlier run may have failed halfway.
    sys.meta_path.insert(0, importer)
    try:
        return import_module(importer.package)
    except (Exception, SystemExit) as error:
        where = last_place(walk_tb(error.__traceback__), str(path)).removeprefix(f"{path.name}, ")
        at = f" at {where}" if where else ""  # A syntax error gives its own.
        kind = "" if isinstance(error, DraftPokerError) else f"{type(error).__name__}: "
        problem = str(error).replace(f"{importer.package}.", "")
        raise UserCodeError(f"{path} failed to load{at}: {kind}{problem}") from error


class _Importer(MetaPathFinder, Loader):
    """An importer of one program's modules, from their text. A .pyc could be out of date."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.package = f"draftpoker_user_{sha256(ascii(program).encode()).hexdigest()[:12]}"

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        package, _dot, name = fullname.partition(".")
        if package != self.package or (module := self._program.find(name)) is None:
            return None
        is_package = module.is_package or name == MAIN
        return ModuleSpec(fullname, self, loader_state=module, is_package=is_package)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        own: Module = module.__spec__.loader_state
        own_builtins = vars(builtins) | {"__import__": self._import, _NOTING_CALLS: noting_calls}
        names = {"__file__": str(own.path), "__builtins__": own_builtins, PROGRAM: self._program}
        vars(module).update(names)
        tree = _with_generators_noted(ast.parse(own.source, own.path))
        exec(compile(tree, own.path, "exec", dont_inherit=True), vars(module))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """`__import__`, with the program's own modules found first, as a script's are."""
        top = name.partition(".")[0]
        is_main = name == self._program.main.path.stem and may_be_a_neighbour(name)
        if not level and is_main:
            return sys.modules[self.package]
        if not level and self._program.find(top):
            return __import__(name, {"__package__": self.package}, None, fromlist, 1)
        return __import__(name, globals, locals, fromlist, level)


def _with_generators_noted(tree: ast.Module) -> ast.Module:
    """The tree with `noting_calls` as the innermost decorator of each generator function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and any(map(_yields, node.body)):
            decorator = ast.Name(_NOTING_CALLS, ast.Load())
            node.decorator_list.append(ast.copy_location(decorator, node))
    return tree


def _yields(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        return False
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(
        map(_yields, ast.iter_child_nodes(node))
    )
