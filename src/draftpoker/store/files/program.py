"""A user's program: a Python file and the neighbours that it imports. Reading one runs nothing."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

MAIN = ""
"""The module name of the file itself, among its neighbours."""
_WITH_DOCSTRINGS = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


class Module(NamedTuple):
    name: str
    """What `import` calls it."""
    path: Path
    source: bytes
    is_package: bool = False


class Program(NamedTuple):
    modules: tuple[Module, ...]
    """The file itself, and then its neighbours."""

    @property
    def main(self) -> Module:
        return self.modules[0]

    @property
    def checksum(self) -> str:
        """A name for what the code does. Comments, docstrings and layout are no part of it."""
        outlines = sorted((module.name, _outline(module.source)) for module in self.modules)
        return sha256(ascii(outlines).encode()).hexdigest()

    def find(self, name: str) -> Module | None:
        return next((module for module in self.modules if module.name == name), None)


def read_program(path: Path, source: bytes) -> Program:
    """The file with that text, and all that it imports from its own folder, however indirectly."""
    modules, seen = [Module(MAIN, path, source)], {path.stem}
    for module in modules:  # It grows as more are found.
        for name in _imported_by(module):
            if name not in seen and (neighbour := _neighbour(path.parent, name)):
                modules.append(neighbour)
            seen.add(name)
    # A folder with no code in it must not hide a library of the same name.
    with_code = [module.name for module in modules if module.source or not module.is_package]
    return Program(
        tuple(
            each for each in modules if any(f"{n}.".startswith(f"{each.name}.") for n in with_code)
        )
    )


def checksum_of_text(source: bytes) -> str:
    """The checksum that hand files of format 2, and the saves of their day, give a file."""
    return sha256((decode_source(source).rstrip("\n") + "\n").encode()).hexdigest()


def may_be_a_neighbour(name: str) -> bool:
    """Whether a file may stand for that module, as a stray `random.py` may not."""
    return name.partition(".")[0] not in sys.stdlib_module_names | {"draftpoker"}


def _neighbour(folder: Path, name: str) -> Module | None:
    if not may_be_a_neighbour(name):
        return None
    stem = folder.joinpath(*name.split("."))
    for path, is_package in ((stem / "__init__.py", True), (stem.with_suffix(".py"), False)):
        with suppress(OSError):
            return Module(name, path, path.read_bytes(), is_package)
    return Module(name, stem, b"", is_package=True) if stem.is_dir() else None


def _imported_by(module: Module) -> Iterator[str]:
    """Every name that its imports may load, each after the packages that hold it."""
    package = module.name.split(".")[: None if module.is_package else -1]
    for node in ast.walk(_parsed(module.source) or ast.Pass()):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        start: list[str] = []
        if isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else []
            start += node.module.split(".") if node.module else []
        for alias in node.names:
            parts = [*start, *alias.name.split(".")]
            yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1))


@lru_cache(maxsize=64)
def _parsed(source: bytes) -> ast.Module | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # Running it will say.
        return ast.parse(source)
    return None


@lru_cache(maxsize=64)
def _outline(source: bytes) -> str:
    """The syntax tree as text. Unlike `ast.dump`, it is the same in every version of Python."""
    if (tree := _parsed(source)) is None:
        return ascii(source)
    nodes: list[ast.AST] = [tree]
    lines = []
    for node in nodes:  # It grows as each node's children are found.
        lines.append(type(node).__name__)
        for field, values in _fields(node):
            nodes += [each for each in values if isinstance(each, ast.AST)]
            lines.append(ascii([field, *(... if isinstance(v, ast.AST) else v for v in values)]))
    return "\n".join(lines)


def _fields(node: ast.AST) -> Iterator[tuple[str, list[object]]]:
    """A node's fields, each as a list. Those that are empty differ between versions of Python."""
    for field, value in sorted(ast.iter_fields(node)):
        values = value if isinstance(value, list) else [] if value is None else [value]
        if (
            field == "body"
            and isinstance(node, _WITH_DOCSTRINGS)
            and ast.get_docstring(node) is not None
        ):
            values = values[1:]
        if isinstance(node, ast.JoinedStr):
            values = [each for each in values if getattr(each, "value", None) != ""]
        if values and field != "kind":
            yield field, values
