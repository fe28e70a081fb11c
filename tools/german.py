"""Whether a German spelling is better known with a capital: `Haus`, but `machen` and `gut`.

The frequencies ignore case, so this goes by the forms that only the verb or the adjective has.
"""

import re
from collections.abc import Set

from tools.frequency import zipf


def is_mostly_noun(word: str, spellings: Set[str]) -> bool:
    """`word` is in lower case, and `spellings` has it with a capital too."""

    def shows(margin: float, *forms: str) -> bool:
        unshared = (it for it in forms if it in spellings and it.capitalize() not in spellings)
        return any(zipf(it, "de") >= zipf(word, "de") - margin for it in unshared)

    adjective = re.sub("e[mnrs]?$", "", word)
    if {word + "em", word + "es"} <= spellings or {adjective + "em", adjective + "es"} <= spellings:
        return zipf(word, "de") > max(zipf(word + "em", "de"), zipf(adjective + "em", "de")) + 2.2
    stem = re.sub("e?n$|e$", "", word)
    if word.endswith("n") and word + "d" in spellings:
        forms = (stem + "t", stem + "et", stem + "te", stem + "ete", f"ge{stem}t", f"ge{word}")
        return not shows(0.8, *forms, f"ge{stem}et")
    return not shows(0.8 if word.endswith("e") else 0.2, stem + "st", stem + "est")
