"""The import hook that serves the table in `moved`."""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


class Moved:
    """The modules that now hold an old module's names. The first that has a name gives it.

    A keyword is a name that changed: `Once="IdempotencyKey"`, or with its place,
    `Once="quince.store.core.idempotency:IdempotencyKey"`. The old path may still be in use, as a
    module or a package, and then its own names come first.
    """

    def __init__(self, *homes: str, **renamed: str) -> None:
        self.homes = homes
        self.renamed = renamed


class OldPaths:
    """A finder for `sys.meta_path`. It leaves alone every path that is not in the table."""

    def __init__(self, table: Mapping[str, Moved]) -> None:
        self._table = table

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._table:
            return None

        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(self._table[name], spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, moved: Moved, from_disk: Any) -> None:
        self._moved = moved
        self._from_disk = from_disk

    def __getattr__(self, name: str) -> Any:
        """A real module's source and data files stay within reach."""
        return getattr(self._from_disk, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        moved = self._moved
        if self._from_disk:
            self._from_disk.exec_module(module)
        elif len(moved.homes) == 1 and not moved.renamed and not hasattr(module, "__path__"):
            # One module under both paths, so that what is set on either is seen on the other.
            sys.modules[module.__name__] = import_module(moved.homes[0])
            return
        vars(module)["__getattr__"] = partial(_old_name, module, moved)


def _old_name(module: ModuleType, moved: Moved, name: str) -> Any:
    if name == "__all__":
        homes = [module, *map(import_module, moved.homes)]
        return [*moved.renamed, *(each for home in homes for each in vars(home) if each[0] != "_")]
    # `from package import part` asks here first, and must not load the package's other parts.
    part = PathFinder.find_spec(f"{module.__name__}.{name}", vars(module).get("__path__", []))
    if not name.startswith("__") and not (part and part.loader):
        new = moved.renamed.get(name, name)
        if ":" in new:
            return resolve_name(new)
        for home in map(import_module, (module.__name__, *moved.homes)):
            if new in vars(home):
                return vars(home)[new]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
