"""Finding a swear word that is masked, misspelt or glued to other words: f*ck, fvck, bigdick."""

from collections.abc import Collection, Iterator

import regex

_SYMBOLS = {
    "a": "4@", "b": "8", "c": "(¢", "e": "3€", "g": "69", "i": "1!|", "l": "1|", "o": "0",
    "s": "5$z", "t": "7+",
}  # fmt: skip
_SOUNDS = {
    "c": "[ck]", "ck": "(?:c*[kq]|cc)", "er": "(?:er|a|r)", "f": "(?:f|ph)", "g": "[gq]",
    "i": "[iy]", "ing": "(?:ing?|n)", "k": "[kq]", "s": "[sz]", "u": "[uv]", "w": "[wv]",
}  # fmt: skip
_SOUND = regex.compile("ck|er$|ing$|.")
_VOWELS = "aeiou"
_LAST_MASK = "*#"
_MASK = r"*#%?@$&!^_.\-•×"
"""Most of these may well follow a word, so they hide a letter only inside one."""
_LEAST_MASKED = 4
"""A shorter word with a letter masked could be anything."""


class Disguises:
    def __init__(
        self,
        masked: Collection[str],
        misspelt: Collection[str],
        before: Collection[str],
        after: Collection[str],
    ) -> None:
        """The `misspelt` words may be masked too. `before` and `after` may be glued to either."""
        self._words = sorted({*masked, *misspelt})
        forms = (_masks(it) + (_misspellings(it) if it in misspelt else []) for it in self._words)
        choices = "|".join(f"({'|'.join(each)})" for each in forms)
        self._pattern = regex.compile(
            rf"(?<!\p{{L}})\L<before>{{0,3}}(?:{choices})\L<after>{{0,3}}(?!\p{{L}})",
            before=before,
            after=after,
        )

    def find(self, text: str) -> Iterator[tuple[str, str]]:
        """Each disguise in a text in small letters, and the word that it stands for."""
        for match in self._pattern.finditer(text):
            assert match.lastindex
            yield match[0], self._words[match.lastindex - 1]


def _masks(word: str) -> list[str]:
    """Patterns of it with symbols for some letters."""
    letters = [letter + _SYMBOLS.get(letter, "") for letter in word]
    if len(word) < _LEAST_MASKED:
        return ["".join(f"[{each}]" for each in letters)]
    first, *inner, last = letters
    middle = "".join(f"[{each}{_MASK}{'x' if each[0] in _VOWELS else ''}]" for each in inner)
    return [f"[{first}]{middle}[{last}{_LAST_MASK}]", f"[{first}][{_LAST_MASK}]{{2,}}[{last}]"]


def _misspellings(word: str) -> list[str]:
    """Patterns of it as it sounds, with two letters swapped, and without one vowel or any."""
    first, rest, vowel = word[0], word[1:], f"[{_VOWELS}]"
    return [
        "".join(f"{_SOUNDS.get(sound, sound)}+" for sound in _SOUND.findall(word)),
        *(word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 2)),
        *(word[:at] + word[at + 1 :] for at in range(1, len(word) - 1) if word[at] in _VOWELS),
        first + regex.sub(vowel, "", rest),
    ]
