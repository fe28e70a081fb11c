"""Which solo games can be compared with each other."""

from dataclasses import replace

from quince.rules.ruleset import BOGGLY, Rules

RANKED_TIMERS = (60, 120, 180, 300, None)
"""Each has a table of its own. None is a game with no timer."""


def can_rank(rules: Rules) -> bool:
    """Either checking will do, because only verified points rank and those need a path."""
    plain = replace(rules, checking=BOGGLY.checking, round_seconds=BOGGLY.round_seconds)
    return rules.round_seconds in RANKED_TIMERS and plain == BOGGLY
