"""The manual's links lead somewhere, and the README leads to every page."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
README, MANUAL = ROOT / "README.md", sorted(ROOT.glob("docs/**/*.md"))


def tokens_of(page):
    return MarkdownIt("js-default").parse(page.read_text("utf-8"))


def links_of(page):
    """Each file that it links to or shows, with the anchor."""
    for token in (child for each in tokens_of(page) for child in each.children or ()):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and "://" not in address:
            file, _, anchor = address.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


def anchors_of(page):
    tokens = tokens_of(page)
    titles = [tokens[at + 1].content for at, it in enumerate(tokens) if it.type == "heading_open"]
    return [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *MANUAL], ids=lambda it: it.name)
def test_each_link_leads_to_a_file_and_to_one_heading(page):
    def leads_somewhere(file, anchor):
        return file.exists() and (not anchor or anchors_of(file).count(anchor) == 1)

    assert [link for link in links_of(page) if not leads_somewhere(*link)] == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {file for file, _ in links_of(README)} == set()
