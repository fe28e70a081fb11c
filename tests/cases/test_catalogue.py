"""The check that `npm run lint` makes of the client's text, shown each fault that it is for."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.support.browser import lacking

ROOT = Path(__file__).parents[2]
FILES = {
    "messages/en/play.json": json.dumps({"play.added": "{word} added", "play.spare": "Spare"}),
    "messages/de/play.json": json.dumps({"play.added": "{wort} notiert"}),
    "index.html": "<p>Welcome</p>",
    "main.js": """
        t("play.added", { word });
        t("play.added");
        t("play.absent");
        h("p", "hint", ready ? "ready" : null);
        const note = `${count} words found`;
    """,
}


def test_the_check_names_every_kind_of_fault(tmp_path):
    if not (shutil.which("node") and (ROOT / "node_modules").exists()):
        lacking("No linters for the client: run `npm ci`.")
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "tools" / "check-messages.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "main.js:3: play.added takes {word}, but is given {}",
        "main.js:4: missing message play.absent",
        'main.js:5: text outside the catalogue: "ready"',
        'main.js:6: text outside the catalogue: " words found"',
        'index.html: text outside the catalogue: "Welcome"',
        "en: unused message play.spare",
        "de: play.added must take {word}",
        "de: missing message play.spare",
    ]
