"""The site's notice as a page. It runs no script, and loads nothing from another server."""

from functools import lru_cache

from flask import render_template
from markdown_it import MarkdownIt

from quince.moderation.site import DEFAULT_NOTICES, Site
from quince_services.lobby.client import bundle

# This preset shows HTML as text, and makes no link of an address such as `javascript:`.
_MARKDOWN = MarkdownIt("js-default").disable("image")


def page(site: Site, language: str) -> tuple[str, str]:
    """With the hash of its style sheet, for its content policy."""
    language = language if language in DEFAULT_NOTICES else "en"
    shown, style = site.with_defaults(language), render_template("notice.css")
    html = render_template(
        "notice.html",
        name=shown.name,
        notice=_rendered(shown.notice),
        # Nothing says which language an administrator wrote in.
        language="" if site.notice else language,
        style=style,
    )
    return html, bundle.policy_hash(style)


@lru_cache(maxsize=8)
def _rendered(markdown: str) -> str:
    return str(_MARKDOWN.render(markdown))
