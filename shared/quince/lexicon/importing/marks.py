"""Taking off what people put around a word: HTML, an article, a number, a star, a note."""

import html
import re
from collections.abc import Sequence

TAG = re.compile(
    r"<(?:/?(?:[abipsu]|em|strong|span|font|div|br|hr|img|su[bp]|mark|[uo]l|li|h[1-6]|t[dhr]|table"
    r"|thead|tbody|html|head|title|meta|body)(?:\s[^<>]*)?/?|!doctype[^<>]*)>",
    re.IGNORECASE,
)
BREAK = re.compile(r"<(?:br\s*/?|/(?:p|div|li|tr|h[1-6]|title))>", re.IGNORECASE)
PAGE = re.compile(
    r"\s*<(?:!doctype|html|meta|body|table|[uo]l|li|h[1-6]|(?:p|div)(?=[^\t]*\Z))\b", re.I
)
CELL_END = re.compile(r"</t[dh]>\s*", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{2,8};")
NUMBERING = r"(?:\(?\d+[.)]\s*|\d+\s+|[a-z][.)]\s+|[-–—*•]\s+)"
NOTE = re.compile(rf"^{NUMBERING}|\([^()]*\)|\[[^\[\]]*\]|[,/](?!\d).*")
MARKS = ' \t\xa0*_~`"“”„«»!?¡¿.…;:()[]†‡¹²³•·●◦▪✓✔☐☑□★☆→'
"""No hyphen or apostrophe: `-ing` and `goin'` are not words."""
HABIT = 0.05
"""The share of lines from which something is a list's habit. Below it, `a lot` is a phrase."""


def without_html(text: str) -> str:
    if "<" in text:
        # In a page a break ends a line. In a cell of a table it must not end the row.
        is_page = PAGE.match(text)
        if is_page and "</t" in text.lower():
            text = CELL_END.sub("\t", text)
        text = TAG.sub("", BREAK.sub("\n" if is_page else " ", text))
    return ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def without_articles(lines: list[str], sample: list[str], articles: Sequence[str]) -> list[str]:
    """An article goes if it starts a line or a cell, and one word follows it there."""
    spaced = "|".join(a.replace("'", "['’]") if "'" in a else a + " +" for a in articles)
    article = re.compile(
        rf"((?:^|[\t;,|])[ \"*]{{0,9}}{NUMBERING}?)(?:(?:{spaced.replace(' +', '')})/)*(?:{spaced})"
        r"(?=[^\W\d]+ *(?:$|[^\w\s'’-]|\t|(?<= )-))",
        re.IGNORECASE,
    )
    if not articles or sum(bool(article.search(line)) for line in sample) <= len(sample) * HABIT:
        return lines
    return [article.sub(r"\1", line) for line in lines]


def bare(entry: str) -> str:
    """The word inside its marks and notes. An entry that holds no one word stays as it is."""
    if entry.isalpha():
        return entry
    for text in (NOTE.sub("", entry), entry):
        word = text.strip(MARKS)
        if word[:1] + word[-1:] in ("''", "‘’"):
            word = word[1:-1]
        if word.isalpha():
            return word
    return entry
