"""The check of the client's text: on the client, and shown each fault that it is for."""

import json
import shutil
import subprocess
from pathlib import Path

from quince_services import lobby
from tests.support.browser import lacking

ROOT = Path(__file__).parents[2]
WORDS = {"one": "{count} word by {name}", "other": "{count} words by {name}"}
ENGLISH = {"play.added": "{word} added", "play.spare": "Spare", "play.words": WORDS}
TRANSLATIONS = {
    "de": {"play.added": "{wort} notiert", "play.words": "{count} {name}", "play.old": "Alt"},
    "es": ENGLISH | {"play.spare": " ", "play.words": WORDS | {"few": WORDS["other"]}},
    "fr": ENGLISH | {"play.words": WORDS | {"one": "{count} mot"}},
    "nl": ENGLISH,
    "pl": ENGLISH,
}
FILES = {
    **{
        f"messages/{language}/play.json": json.dumps(messages)
        for language, messages in ({"en": ENGLISH} | TRANSLATIONS).items()
    },
    "index.html": "<p>Welcome</p>",
    "play.css": r"""
        .new::after { content: "new" / ""; justify-content: center; }
        .found::after { content: "✓" "\25cf" attr(data-step); }
    """,
    "main.js": """
        t("play.added", { word });
        t("play.added");
        t("play.absent");
        h("p", "hint", ready ? "ready" : null);
        const note = `${count} words found`;
        t("play.words", { count, name });
    """,
}


def faults_in(web):
    if not (shutil.which("node") and (ROOT / "node_modules").exists()):
        lacking("No linters for the client: run `npm ci`.")
    command = ["node", ROOT / "tools" / "check-messages.js", web]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == (1 if done.stderr else 0)
    return done.stderr.splitlines()


def test_every_language_is_whole_and_the_client_has_no_other_text():
    assert faults_in(Path(lobby.__file__).parent / "web") == []


def test_the_check_names_every_kind_of_fault(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert faults_in(tmp_path) == [
        "main.js:3: play.added takes {word}, but is given {}",
        "main.js:4: missing message play.absent",
        'main.js:5: text outside the catalogue: "ready"',
        'main.js:6: text outside the catalogue: " words found"',
        'index.html: text outside the catalogue: "Welcome"',
        'play.css: text outside the catalogue: "new"',
        "en: unused message play.spare",
        "de: play.added must take {word}",
        "de: missing message play.spare",
        'de: play.words has no "one" form',
        "de: unused message play.old",
        "es: play.spare is empty",
        'es: play.words has a "few" form, which the language lacks',
        'fr: play.words must take {count, name} in "one"',
        'pl: play.words has no "many" form',
    ]
