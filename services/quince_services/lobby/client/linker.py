"""Joins ES modules into one script. It knows only the forms of import and export that we write.

Every sound bundler needs Node.js, which a server must run without.
"""

import json
import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(?:\* as )?(\{[^}]*\}|\w+) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=((?:async )?function\*?|class|const) (\w+))", re.MULTILINE)
_UNKNOWN = re.compile(r"^(?:export\b|import (?!\{|\* as |\"\.)).*", re.MULTILINE)

# A module is a generator of three steps, and all take each step before any takes the next: ask
# for imports, give functions, run. So modules may import each other, as they may in a browser.
_MODULE = """\
// {name}
(async function* () {{
{asks}
yield; $give({name}, {{ {functions} }}); yield;
{body}
$give({name}, {{ {exports} }});
}})(),
"""
_SCRIPT = """\
const $askers = {{}};
const $ask = (name, take) => ($askers[name] ??= []).push(take);
const $give = (name, exports) => $askers[name]?.forEach((take) => take(exports));
const $modules = [
{modules}];
for (let step = 0; step < 3; step++) for (const module of $modules) await module.next();
"""


def link(folder: Path, entry: str) -> str:
    """The module `entry` and all that it imports, in the order in which a browser runs them."""
    seen: set[str] = set()
    modules: list[str] = []

    def add(name: str) -> None:
        if name in seen:
            return
        seen.add(name)
        source = (folder / name).read_text(encoding="utf-8")
        if unknown := _UNKNOWN.search(_EXPORT.sub("", source)):
            raise ValueError(f"{name}: docs/client.md does not allow `{unknown[0]}`")
        asks = []
        for bindings, relative in _IMPORT.findall(source):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            add(other)
            if bindings:
                asks.append(_ask(other, bindings))
        exports = _EXPORT.findall(source)
        module = _MODULE.format(
            name=json.dumps(name),
            asks="\n".join(asks),
            functions=", ".join(each for kind, each in exports if "function" in kind),
            body=_EXPORT.sub("", _IMPORT.sub("", source)),
            exports=", ".join(each for _, each in exports),
        )
        modules.append(module)

    add(entry)
    return _SCRIPT.format(modules="".join(modules))


def _ask(module: str, bindings: str) -> str:
    pattern = " ".join(bindings.split()).replace(" as ", ": ")
    names = ", ".join(re.findall(r"\w+\b(?!:)", pattern))
    return f"let {names}; $ask({json.dumps(module)}, ($) => ({pattern} = $));"
