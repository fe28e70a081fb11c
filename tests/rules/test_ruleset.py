from dataclasses import asdict, replace

import pytest

from quince.rules.ranking import UNFINISHED_LIFE_MS, still_ranks
from quince.rules.ruleset import QUINCE, Legal, RuleError, Rules


def test_every_rule_knows_its_legal_values():
    legal = Rules.legal()
    assert list(legal) == list(asdict(QUINCE))
    assert legal["wrap"] == Legal(bool)
    assert legal["checking"] == Legal(("full", "partial"))
    assert legal["start_seconds"] == Legal(range(601), null=True)
    assert legal["long_word"] == Legal(range(6, 13), zero=True)


@pytest.mark.parametrize(("rule", "value"), [("size", 3), ("round_seconds", None)])
def test_some_values_need_a_written_board_or_a_solo_game(rule, value):
    rules = replace(QUINCE, **{rule: value})
    rules.check(written=True, solo=True)
    with pytest.raises(RuleError) as raised:
        rules.check(written=False, solo=False)
    assert raised.value.rule == rule


def test_a_game_ranks_only_if_it_ends_within_its_week_and_its_day():
    assert still_ranks(True, 0, UNFINISHED_LIFE_MS - 1, None)
    assert not still_ranks(True, 0, UNFINISHED_LIFE_MS, None)
    assert still_ranks(True, 0, 99, 100)
    assert not still_ranks(True, 0, 100, 100)
    assert not still_ranks(False, 0, 1, None)
