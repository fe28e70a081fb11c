"""The library's modules and their names, one a line, with parameters.

The first release named no library, so its list has every module.
"""

import ast
import inspect
import json
from enum import Enum
from importlib import import_module
from pathlib import Path

DOORS = ("solver", "language", "shipped", "wordlist", "dealing", "definitions", "reader")
MISSING = object()


def is_library(module):
    doors = [f"quince.lexicon.{door}" for door in DOORS]
    return module in ("quince", *doors) or module.startswith("quince.rules.")


def save(file):
    lines = (
        path if parameters is None else f"{path} {json.dumps(parameters)}"
        for path, parameters in sorted(dict(_current()).items())
    )
    file.write_text("\n".join(lines) + "\n")


def load(file):
    """By `module` or `module:name`, the parameters if they are promised."""
    lines = (line.partition(" ") for line in file.read_text().splitlines())
    return {path: json.loads(parameters or "null") for path, _, parameters in lines}


def look_up(path):
    module, _, name = path.partition(":")
    found = import_module(module)
    for part in name.split(".") if name else ():
        found = getattr(found, part, MISSING)
    # A package's new submodule can hide an old name.
    return MISSING if name and inspect.ismodule(found) else found


def parameters_of(thing):
    """Such as `["path", "size=4", "*", "wrap=false"]`. None for a value, an enum or an error."""
    if not (inspect.isclass(thing) or inspect.isroutine(thing)) or not callable(thing):
        return None
    if inspect.isclass(thing) and issubclass(thing, (Enum, Exception)):
        return None
    written = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind in (each.KEYWORD_ONLY, each.VAR_POSITIONAL) and "*" not in written:
            written.append("*")
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            written.append(f"{each.kind.description}=...")
        elif each.default is each.empty:
            written.append(each.name)
        else:
            plain = isinstance(each.default, str | int | float | None)
            written.append(f"{each.name}={json.dumps(each.default) if plain else '...'}")
    return written


def accepts_old_calls(old, new):
    old_positional, new_positional = (
        [*each, "*"][: [*each, "*"].index("*")] for each in (old, new)
    )
    in_place = _names(new_positional)[: len(old_positional)] == _names(old_positional)
    kept = all(each in new or each in _names(new) for each in old if each != "*")
    return in_place and kept and all("=" in each or each in ("*", *old) for each in new)


def _names(parameters):
    return [each.partition("=")[0] for each in parameters]


def _current():
    root = Path(import_module("quince").__file__).parent
    for file in root.rglob("*.py"):
        parts = file.relative_to(root.parent).with_suffix("").parts
        if is_library(module := ".".join(parts).removesuffix(".__init__")):
            yield from _listed(module, file)


def _listed(module, file):
    yield module, None
    for name in _public(_defined(ast.parse(file.read_text(encoding="utf-8")))):
        path = f"{module}:{name}"
        thing = look_up(path)
        yield path, parameters_of(thing)
        if inspect.isclass(thing) and thing.__module__.startswith("quince"):
            for member in _public(vars(thing)):
                yield f"{path}.{member}", parameters_of(getattr(thing, member))


def _defined(tree):
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.AnnAssign(target=ast.Name(id=name)):
                yield name
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                yield from ast.literal_eval(node.value)
            case ast.Assign(targets=[ast.Name() | ast.Tuple() as target]):
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _public(names):
    """A module's logger is not meant for others."""
    return [name for name in names if not name.startswith("_") and name != "log"]
