"""Reading the folders of `data`: one for each language that Quince knows, named by its id."""

import json
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

DATA = Path(__file__).with_name("data")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.descriptor: dict[str, Any] = tomllib.loads((path / "language.toml").read_text("utf-8"))
        self.letters: str = self.descriptor["letters"]
        self.foldings: dict[str, str] = {
            old: new for new, olds in self.descriptor["foldings"].items() for old in olds
        }
        counted = path / "words.json"
        summary = json.loads(counted.read_bytes()) if counted.exists() else {}
        self.list_digest: str = summary.get("digest", "")
        self.word_count: int = summary.get("count", 0)

    def listed(self, name: str) -> frozenset[str]:
        """The words of `NAME.txt`, or none if it is not there."""
        file = self.path / f"{name}.txt"
        return short_list(file) if file.exists() else frozenset()


@cache
def folders() -> Mapping[str, Folder]:
    paths = sorted(descriptor.parent for descriptor in DATA.glob("*/language.toml"))
    return MappingProxyType({path.name: Folder(path) for path in paths})


def short_list(path: Path) -> frozenset[str]:
    """One of our own lists: words between spaces or line ends, and `#` comments."""
    lines = path.read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
