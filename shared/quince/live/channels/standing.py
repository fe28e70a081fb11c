"""The channels that always exist."""

from dataclasses import replace

from quince.lexicon.shipped import ALWAYS_SHIPPED, shipped_languages
from quince.live.channels.lifecycle import create_standing
from quince.live.channels.setup import Setup
from quince.live.core.connection import Store
from quince.rules.ruleset import QUINCE


def setups() -> dict[str, Setup]:
    # One solver program would cancel everybody's words, so bots get a channel of their own.
    people = replace(QUINCE, allow_bots=False, table_size=6, rated=True)

    def pair(language: str, id_suffix: str, name_suffix: str) -> dict[str, Setup]:
        return {
            f"euclidian{id_suffix}": Setup(f"Euclidian{name_suffix}", language, "quince", people),
            f"non-euclidian{id_suffix}": Setup(
                f"Non-Euclidian{name_suffix}", language, "quince", replace(people, wrap=True)
            ),
        }

    found = pair("en", "", "") | {"bots": Setup("Bots", "en", "quince", QUINCE)}
    # A channel keeps the place in the listing that it was made with, so later languages go last.
    for language in sorted(
        shipped_languages().values(), key=lambda it: it.id not in ALWAYS_SHIPPED
    ):
        if language.id != "en":
            found |= pair(language.id, f"-{language.id}", f" ({language.name})")
    return found


def ensure(store: Store, family_safe: bool = False) -> None:
    for position, (channel_id, setup) in enumerate(setups().items()):
        rules = replace(setup.rules, family_safe=family_safe)
        with_company = replace(setup, rules=rules, house_players=["casual"])
        create_standing(store, channel_id, with_company, position)
