"""What a release promises, as the files that are saved in a folder named by its version."""

import inspect
import re
from enum import EnumType

import quince
from quince.db.migrating import LATEST
from quince.live.core.connection import FORMAT
from tests.compat.commands import command_lines
from tests.support.contract import CONTRACT_FILE


def files():
    return {
        "openapi.yaml": CONTRACT_FILE.read_text(encoding="utf-8"),
        "commands.txt": "\n".join(sorted(command_lines())) + "\n",
        "format.txt": f"Redis {FORMAT}\nSQL {LATEST}\n",
        "library.txt": "\n".join(library_lines()) + "\n",
    }


def save(folder):
    folder.mkdir()
    for name, text in files().items():
        (folder / name).write_text(text, encoding="utf-8")


def version_of(folder):
    """Two releases were saved before folders were named by version."""
    return folder.name if re.match(r"\d", folder.name) else "1.0.0"


def changed_under(version, releases):
    """The saved files of that version which this code would not write."""
    return [
        file
        for folder in releases
        if version_of(folder) == version
        for name, text in files().items()
        if not (file := folder / name).exists() or file.read_text(encoding="utf-8") != text
    ]


def library_lines():
    """Each name of the library and each public member of its classes, with its parameters."""
    for name in sorted(quince.__all__):
        value = getattr(quince, name)
        yield name + _parameters(value)
        if isinstance(value, EnumType):
            yield from (f"{name}.{each.name} = {each.value}" for each in value)
        elif inspect.isclass(value):
            for member in sorted(each for each in vars(value) if not each.startswith("_")):
                yield f"{name}.{member}{_parameters(getattr(value, member))}"


def _parameters(value):
    if not callable(value) or isinstance(value, EnumType):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # An exception with no __init__ of its own.
        return ""
    plain = [each.replace(annotation=each.empty) for each in parameters]
    return str(inspect.Signature(plain))


def still_works(released, today):
    """Whether a line is the same today, but for optional parameters at its end."""
    added = today.removeprefix(released.removesuffix(")"))
    optional = r"((, )?(\*|\w+=(\(\)|[^,])+))*\)"
    return today == released or bool(
        added != today
        and "(" in released
        and re.fullmatch(optional, added)
        and (added.startswith(", ") or released.endswith("()"))
    )
