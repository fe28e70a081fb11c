"""What the scripts share: finding an unpacked package, and writing a language's folder."""

import argparse
import json
from pathlib import Path

from quince.lexicon.shipped import DATA
from quince.lexicon.wordlist import WordList


def package_share(description: str | None, *needed: str) -> Path:
    """The `usr/share` of the root that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("root", type=Path, help="where the packages are unpacked; / if installed")
    share: Path = parser.parse_args().root / "usr/share"
    for name in needed:
        if not (share / name).exists():
            parser.error(f"{share / name} is missing")
    return share


def write_list(language_id: str, words: WordList, licence: str) -> None:
    folder = DATA / language_id
    (folder / "words.zip").write_bytes(words.to_bytes())
    summary = {"count": len(words), "digest": words.digest}
    (folder / "words.json").write_text(json.dumps(summary, indent=2) + "\n")
    (folder / "LICENSE").write_text(licence, "utf-8")
    print(f"{language_id}: {len(words):,} words, {len(words) - len(words.rare):,} of them common")
