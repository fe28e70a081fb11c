"""Linked modules behave as they do when a JavaScript engine loads them."""

import shutil
import subprocess

import pytest

from quince_services.lobby.client.linker import link
from tests.support.browser import lacking

MODULES = {
    "package.json": '{"type": "module"}',
    "main.js": """import { late as mine, Thing } from "./a/first.js";
import * as second from "./second.js";
import "./a/last.js";
console.log("main", mine, new Thing().name, await second.readLate(), second.early);
""",
    "a/first.js": """import {
  early,
} from "../second.js";
console.log("first", early);
export const late = "late";
export function hoisted() { return "hoisted"; }
export class Thing { name = "thing"; }
""",
    "second.js": """import { hoisted, late } from "./a/first.js";
export const early = hoisted();
export async function readLate() { return late; }
console.log("second");
""",
    "a/last.js": 'const late = "its own";\nconsole.log("last", late);\n',
}


@pytest.mark.slow
def test_order_names_and_circles_are_as_in_the_language(tmp_path):
    node = shutil.which("node") or lacking("No Node.js.")
    (tmp_path / "a").mkdir()
    for name, text in MODULES.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "linked.js").write_text(link(tmp_path, "main.js"))
    apart, linked = (
        subprocess.check_output([node, tmp_path / n]) for n in ("main.js", "linked.js")
    )
    assert apart.endswith(b"main late thing late hoisted\n")
    assert linked == apart


@pytest.mark.parametrize(
    "line",
    ["export let a;", "export default 1;", "export { a };", 'import a from "./a.js";'],
)
def test_a_form_that_would_be_linked_wrongly_is_refused_by_name(tmp_path, line):
    (tmp_path / "main.js").write_text(f"{line}\n")
    with pytest.raises(ValueError, match="does not allow") as refusal:
        link(tmp_path, "main.js")
    assert str(refusal.value).startswith("main.js")
    assert line in str(refusal.value)
