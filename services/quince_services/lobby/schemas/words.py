"""Entering words."""

from typing import Any

from marshmallow import Schema, ValidationError, fields

from quince.rules.verdicts import Verdict
from quince_services.lobby.schemas import fields as f

MAX_BATCH = 500
MAX_WORD_LENGTH = 64
TOO_LONG = f"A word has at most {MAX_WORD_LENGTH} characters."


class Batch(fields.Field[list[str]]):
    """A list of texts, checked in one pass. This is the server's busiest field."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[str]:
        if not isinstance(value, list):
            raise ValidationError("Must be a list of words.")
        if len(value) > MAX_BATCH:
            raise ValidationError(f"Send at most {MAX_BATCH} words at once, not {len(value)}.")
        for at, text in enumerate(value):
            if not isinstance(text, str):
                raise ValidationError({at: "Not a valid string."})
            if len(text) > MAX_WORD_LENGTH:
                raise ValidationError({at: TOO_LONG})
        return value


class WordBatchSchema(Schema):
    words = Batch(
        required=True,
        metadata=f.about(
            "Letter case and spaces around a word never matter.",
            ["quite", "trap"],
            type="array",
            items={"type": "string", "maxLength": MAX_WORD_LENGTH},
            maxItems=MAX_BATCH,
        ),
    )


class VerdictSchema(f.Reply):
    word = f.text("Folded and in lower case.", "quite")
    display = f.text("Its letters as you typed them.", "Quite")
    verdict = f.kind(
        "Only `accepted` adds the word. Of the others, the first that applies is given. `taken` is"
        " for a word that another player had first: your own is a `duplicate`.",
        Verdict,
    )
    path = f.path("Null where none was found.")


class VerdictsSchema(f.Reply):
    verdicts = f.many(VerdictSchema, "One for each word sent, in order.")
