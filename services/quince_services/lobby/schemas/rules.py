"""The rule table: whole in a reply, and only what differs from the preset in a request."""

from dataclasses import asdict
from typing import Any

from marshmallow import Schema, fields, validate

from quince.rules.ruleset import PRESETS, QUINCE, Legal, Rules
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.words import MAX_WORD_LENGTH

MAX_FOCUS_WORDS = 200

MEANINGS = {
    "size": "Tiles along one side: 4 to 6. A written board brings its own, from 3.",
    "wrap": "Opposite edges join, so every tile has eight neighbours.",
    "min_length": "The fewest letters in a word.",
    "scoring": "`length` gives the length minus 3. `classic` gives 1, 1, 2, 3, 5, 11 from three"
    " letters up. A word that scores is never worth less than 1.",
    "qu_as_one": '"qu" is one letter when points are counted.',
    "shared_words": "A word that two players found scores for nobody (`cancel`), for both (`score`)"
    ", or for whoever entered it first (`first`). That last is for channels, shows each word to the"
    " room at once, and needs `unknown_words: reject`, no `deletable` and no `table_size`.",
    "unknown_words": "A word outside the solution is questionable and scores only if it is voted in"
    " (`flag`), scores in full (`trust`), or is refused as it is entered (`reject`).",
    "checking": "`full` needs a path. With `partial`, each letter only has to show on the board.",
    "deletable": "A player may take a word back.",
    "round_seconds": "The length of a round. Null, in a solo game only, is untimed.",
    "review_seconds": "The time between the results and the next round. Null waits for the host."
    " The channel's present value governs, not the one that a round was dealt with.",
    "start_seconds": "The countdown from the first join of an idle channel. Null waits for the"
    " host.",
    "late_join": "A newcomer may play the round under way.",
    "max_players": "How many seats there are.",
    "allow_bots": "Players that say `bot: true` may join.",
    "density": "How many common words a dealt board holds. `normal` is a roll of the dice with at"
    " least 30. `sparse` is in the lowest quarter of those, and `rich` in the top 5% of all rolls.",
    "long_word": "A dealt board holds a common word of at least this many letters. 0 asks for"
    " none.",
    "table_size": "The most players at one table. Words cancel, and votes are cast, only within a"
    " table. Tables are drawn afresh for each round. Null is one table for all.",
    "rounds": "A match: after this many rounds the channel is `finished`. Null plays on.",
    "rated": "Rounds move ratings. It takes the `quince` rules of play on dealt boards, with no"
    " teams or focus words. Only a round of a minute or more that runs its full time counts.",
    "family_safe": "Rude words are treated as hidden ones, and a rude name is not shown.",
    "goal": "With `common`, play ends when every common word is found: in a channel, by the players"
    " together, which needs `shared_words: first`. A dealt board of `normal` density then has 30 to"
    " 60 of them, one of seven letters or more, and a use for every tile. With `focus`, a solo game"
    " ends when every focus word on its board is found, and `left` and hints are about those. That"
    " needs `focus_words`.",
    "hints": "Solo only. The game says what is `left`, and gives hints. It is never ranked.",
}


def _shown(name: str, rule: Legal) -> fields.Field[Any]:
    if isinstance(rule.values, range):
        return f.number(MEANINGS[name], asdict(QUINCE)[name], rule.null)
    if isinstance(rule.values, tuple):
        return f.kind(MEANINGS[name], rule.values)
    return f.flag(MEANINGS[name])


def _asked(name: str, rule: Legal) -> fields.Field[Any]:
    metadata = f.about(MEANINGS[name])
    if isinstance(rule.values, range):
        least, most = rule.values[0], rule.values[-1]
        within = (
            validate.OneOf([0, *rule.values], error=f"Must be 0, or {least} to {most}.")
            if rule.zero
            else f.Within(least, most)
        )
        return fields.Integer(strict=True, allow_none=rule.null, validate=within, metadata=metadata)
    if isinstance(rule.values, tuple):
        return fields.String(validate=validate.OneOf(rule.values), metadata=metadata)
    return f.Flag(metadata=metadata)


RulesSchema = f.Reply.from_dict(
    {name: _shown(name, rule) for name, rule in Rules.legal().items()}, name="RulesSchema"
)
RuleChangesSchema = Schema.from_dict(
    {name: _asked(name, rule) for name, rule in Rules.legal().items()}, name="RuleChangesSchema"
)


def preset(default: str) -> fields.String:
    return fields.String(
        validate=validate.OneOf(PRESETS),
        metadata=f.about(f"The rules to start from. {default}"),
    )


def rule_changes() -> fields.Nested:
    return fields.Nested(RuleChangesSchema, metadata=f.about("Only the rules that should differ."))


class Tile(fields.String):
    """What is cut off could not have made it a tile, and folding a long text takes long."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        return text if len(text) <= MAX_WORD_LENGTH else text.strip()[:MAX_WORD_LENGTH]


def written_board(**kwargs: Any) -> fields.List[str]:
    return f.Items(Tile(), validate=validate.Length(9, 36), **kwargs)


def focus_words(description: str, **kwargs: Any) -> fields.List[str]:
    return f.Items(
        fields.String(validate=validate.Length(max=MAX_WORD_LENGTH)),
        validate=f.AtMost(MAX_FOCUS_WORDS),
        metadata=f.about(description, ["necessary", "rhythm"]),
        **kwargs,
    )
