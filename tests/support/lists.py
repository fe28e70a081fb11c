"""Word lists to import, and importing them as the command does."""

from quince.lexicon.reader import Options, import_list
from quince.live import languages
from quince.live.languages import imports
from quince.play import word_lists


def write_list(folder, words, name="list.txt", encoding="utf-8"):
    path = folder / name
    path.write_bytes("\n".join(words.split() if isinstance(words, str) else words).encode(encoding))
    return path


def add_list(store, folder, language_id, words, like=None):
    read = import_list(
        write_list(folder, words),
        language_id,
        Options(),
        like=like and languages.find(store, like),
        before=imports.last_known(store, language_id),
    )
    word_lists.add(
        store, read.language, read.words.to_bytes(), languages.imported(store, language_id)
    )
    return read.language


def remove_list(store, language_id):
    return word_lists.remove(store, languages.imported(store, language_id))
