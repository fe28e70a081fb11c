"""Every key, by the name that the scripts use for it.

A *room* is where rounds are played: `channel:ID` or `game:ID`. `order:ID` is a deal request: the
hash in which a lobby asks a solver for one game. Only ids that the server made or checked go into a
key, never a user's text.
"""

import re
import secrets

PREFIX = "quince:"
ID_PATTERN = "[a-z0-9][a-z0-9-]{0,63}"

_TEMPLATES = {
    "format": "format",  # string: the version of this layout
    "timers": "timers",  # sorted set: "TASK:SUBJECT" by the time it is due
    "beats": "beats",  # sorted set: "SERVICE HOST PID" by the time it counts as gone
    "clock": "clock",  # string: the latest time that a heartbeat has seen
    "metrics": "metrics",  # hash
    "archive": "archive",  # hash: what Redis knows of the database. See `operations/pairing.py`
    "site": "site",  # hash: a copy of the site's name and notice
    "outbox": "outbox",  # sorted set: what has yet to reach SQL, by the time it was added
    "player_rate": "rate:player:{player}",  # string, like the next two: see rates.lua
    "crowd_rate": "rate:crowd:{address}",
    "address_rate": "rate:{name}:{address}",
    "space": "space",  # hash: how many bytes are free for quotas
    "held": "held",  # sorted set: "address:DIGEST" and "player:ID" by their bytes in Redis
    "written": "written",  # sorted set: the same, by when their allowance for the archive is whole
    "measurements": "weighings",  # sorted set: all that has usage, by when it is next measured
    "usage": "claims:{room}",  # hash: "ADDRESS PLAYER" to bytes, and who owns the room
    "player_usage": "claims:player:{player}",
    "nothing": "nothing",  # never set: see full.lua
    "listing": "listing",  # sorted set: "POSITION.ID" of every public channel
    "language_listing": "listing:{language}",
    "languages": "languages",  # hash: id of each imported language to all of it but the words
    "language": "language:{language}:{version}",  # string: all of it but the words
    "word_list": "language:{language}:{version}:words",  # string
    "dice": "dice",  # hash: id of each language ever imported to its first form, for the dice
    "player": "player:{player}",  # hash
    "visited": "player:{player}:visited",  # set: ids of channels hosted, joined or opened by code
    "created": "player:{player}:created",  # set: ids of the channels that count as theirs
    "request": "player:{player}:request:{request}",  # string: what an Idempotency-Key made
    "admitted": "admitted:{request}:{fingerprint}",  # string: the player whom an invitation made
    "games": "player:{player}:games",  # sorted set: ids of those still in Redis, by start
    "running": "player:{player}:running",  # hash: id of each unscored game to its tiles
    "attempt": "player:{player}:daily:{language}:{day}",  # string: id of their daily game
    "puzzles": "player:{player}:puzzles",  # hash: "LANGUAGE DAY" to a game that is still in Redis
    "sessions": "player:{player}:sessions",  # hash: id of each session to its record
    "device_code": "device-code:{code}",  # string: the player whom a code's digest signs in
    "ratings": "ratings",  # hash: player to JSON, with "MU SIGMA ROUNDS" for each language
    "new_host": "player:{new_host}",  # as "player" and "visited", for a script with two players
    "new_host_visited": "player:{new_host}:visited",
    "new_host_created": "player:{new_host}:created",
    "groups": "groups",  # hash: GROUP to a copy of its members, and "GROUP PLAYER" to their role
    "group_channels": "group:{group}:channels",  # set: ids of a group's channels
    "contest_boards": "player:{player}:contests",  # hash: id of each contest game to "DUE TILES"
    "code": "code:{code}",  # string: "CHANNEL TIME" for the channel that it opens until then
    "suggestions": "suggestions",  # sorted set: "LANGUAGE WORD" by the rounds it was voted in
    "daily": "daily:{language}:{day}",  # string: the day's deal
    "puzzle_boards": "puzzles:{language}",  # hash: day to its puzzle's tiles
    "stock": "stock:{language}:{version}",  # list: deals for random games
    "room": "{room}",  # hash
    "seats": "{room}:seats",  # hash: player to seat
    "seen": "{room}:seen",  # hash: player to the round number at their last request
    "addresses": "{room}:addresses",  # hash: player, seated or on the roster, to a hashed address
    "leaving": "{room}:leaving",  # sorted set: players by the time at which their seat lapses
    "totals": "{room}:totals",  # hash: player to points, for all who ever had a seat
    "members": "{room}:members",  # hash: player to their last seat, for all who have played
    "names": "{room}:names",  # hash: player to the name that the host gave them here
    "matches": "{room}:matches",  # hash: the latest match, and any that SQL lacks, to its rounds
    "sums": "{room}:sums",  # hash: match number, or 0 for the season, to players' and teams' points
    "removed": "{room}:removed",  # set: players who may not come back
    "events": "{room}:events",  # stream
    "deal": "{room}:deal",  # hash: the next board and its solution, still secret
    "round": "{room}:round",  # hash: the latest round, which began as the deal
    "roster": "{room}:roster",  # hash: player to seat, for those in the latest round
    "words": "{room}:words",  # sorted set: "PLAYER WORD TIME ORDINAL PATH [TYPED]", in byte order
    "taken": "{room}:taken",  # hash: word to JSON, where a word belongs to its first finder
    "votes": "{room}:votes",  # hash: "WORD VOTER" to "1" or "". A ruling's voter is "!"
    "history": "{room}:history",  # hash: round number to summary
    "results": "{room}:results",  # hash: round number to gzipped JSON
}
TEMPLATES = {name: PREFIX + template for name, template in _TEMPLATES.items()}

WAKE = PREFIX + "wake"
"""The pub/sub channel that names each room that has a new event, and each player who has
lost a session."""


def key(name: str, **ids: object) -> str:
    return TEMPLATES[name].format_map(ids)


def channel_room(channel_id: str) -> str:
    return f"channel:{channel_id}"


def game_room(game_id: str) -> str:
    return f"game:{game_id}"


def room_kind(room: str) -> str:
    return room.partition(":")[0]


def room_id(room: str) -> str:
    return room.partition(":")[2]


def is_id(text: str) -> bool:
    return re.fullmatch(ID_PATTERN, text) is not None


def new_id(length: int) -> str:
    """Five random bits a character, from an alphabet that is safe to read aloud."""
    return "".join(secrets.choice("0123456789abcdefghjkmnpqrstvwxyz") for _ in range(length))


def contest_room(contest_id: str) -> str:
    """No key has this. It names a contest's results in SQL."""
    return f"contest:{contest_id}"
