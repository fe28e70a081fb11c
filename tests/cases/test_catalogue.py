"""The check of the client's text: on the client, and shown each fault that it is for."""

import json

from tests.support import node

WEB = node.CLIENTS / "web"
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
        f"src/messages/{language}/play.json": json.dumps(messages)
        for language, messages in ({"en": ENGLISH} | TRANSLATIONS).items()
    },
    "index.html": "<p>Welcome</p>",
    "src/play.css": r"""
        .new::after { content: "new" / ""; justify-content: center; }
        .found::after { content: "✓" "\25cf" attr(data-step); }
    """,
    "src/main.tsx": """
        t("play.added", { word });
        t("play.added");
        t("play.absent");
        <p class="hint" title="tip">{ready ? "ready" : null}<b>go</b></p>;
        const note = `${count} words found`;
        t("play.words", { count, name });
    """,
}


def faults_in(web):
    node.require_tools()
    done = node.run(WEB / "build" / "check-messages.js", web)
    assert done.returncode == (1 if done.stderr else 0)
    return done.stderr.splitlines()


def test_every_language_is_whole_and_the_client_has_no_other_text():
    assert faults_in(WEB) == []


def test_the_check_names_every_kind_of_fault(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert faults_in(tmp_path) == [
        "main.tsx:3: play.added takes {word}, but is given {}",
        "main.tsx:4: missing message play.absent",
        'main.tsx:5: text outside the catalogue: "tip"',
        'main.tsx:5: text outside the catalogue: "ready"',
        'main.tsx:5: text outside the catalogue: "go"',
        'main.tsx:6: text outside the catalogue: " words found"',
        '../index.html: text outside the catalogue: "Welcome"',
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
