"""The example of each request's body.

Without one, an API browser would send every field at once, though some exclude each other.
"""

from typing import Any

from marshmallow import Schema

from quince_services.lobby.schemas.accounts import CODE, PASSWORD

BODIES: dict[str, dict[str, Any]] = {
    "AcceptanceSchema": {"invitation": CODE},
    "ChannelChangesSchema": {"name": "Saturday night", "rules": {"round_seconds": 120}},
    "ContestChangesSchema": {"name": "Week 4 spellings"},
    "GroupChangesSchema": {"name": "Class 5b"},
    "MemberChangesSchema": {"name": "Ann B"},
    "ModerationSchema": {"barred": True},
    "NewChannelSchema": {"name": "Friday night", "private": True, "house_players": ["casual"]},
    # `docs_page/start.js` keeps this time ahead of the reader's.
    "NewContestSchema": {"name": "Week 3 spellings", "due_at": "2027-06-30T16:00:00Z"},
    "NewGameSchema": {"number": 1997},
    "NewReportSchema": {"player": "7kq2m9x4c1vb", "reason": "name"},
    "NewSessionSchema": {"username": "ann.lee", "password": PASSWORD},
    "PlayerChangesSchema": {"name": "Annie"},
    "SeatChangesSchema": {"name": "Ann B"},
    "ServerChangesSchema": {"name": "Hill School"},
    "VoteSchema": {"accept": True},
}


def of(schema: type[Schema]) -> dict[str, Any]:
    """Unless it is listed, it has the required fields alone, each with its own example."""
    required = {name: field for name, field in schema().fields.items() if field.required}
    return BODIES.get(schema.__name__) or {
        name: field.metadata["examples"][0] for name, field in required.items()
    }
