import pytest

from quince.lexicon.reader import read_words
from quince.lexicon.shipped import known_languages


@pytest.fixture
def read(tmp_path):
    def read(content, language="en", name="list.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_words(tmp_path / name, known_languages()[language], **options).report

    return read
