"""Word lists to import, and importing them as the command does."""

from quince.actions import word_lists
from quince.lexicon.reader import import_list
from quince.store import languages
from quince.store.languages import imports


def write_list(folder, words, name="list.txt", encoding="utf-8"):
    path = folder / name
    path.write_bytes("\n".join(words.split() if isinstance(words, str) else words).encode(encoding))
    return path


def add_list(store, folder, language_id, words, like=None):
    read = import_list(
        write_list(folder, words),
        language_id,
        like=like and languages.find(store, like),
        before=imports.last_known(store, language_id),
    )
    word_lists.add(
        store, read.language, read.words.to_bytes(), languages.imported(store, language_id)
    )
    return read.language


def remove_list(store, language_id):
    return word_lists.remove(store, languages.imported(store, language_id))
