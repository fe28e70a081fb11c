"""How long things are kept, and how hard the store tries. The scripts see these by name."""

from quince.rules.ranking import UNFINISHED_LIFE_MS
from quince.rules.ruleset import GRACE_MS
from quince.rules.verdicts import MAX_WORDS

DAY_MS = 86_400_000

CONSTANTS = {
    "GRACE_MS": GRACE_MS,
    "MAX_WORDS": MAX_WORDS,
    "DAY_MS": DAY_MS,
    "CODE_LIFE_MS": 2 * 3_600_000,
    # A match that begins within this of its channel's `starts_at` is the one that was planned.
    "EARLY_START_MS": 3_600_000,
    "KEPT_EVENTS": 1000,
    "WORDS_AN_EVENT": 40,
    "KEPT_SUGGESTIONS": 10_000,
    "UNFINISHED_LIFE_MS": UNFINISHED_LIFE_MS,
    # What is unused is marked after its life, and goes after the notice: a month, and a year.
    "CHANNEL_LIFE_MS": 16 * DAY_MS,
    "PLAYER_LIFE_MS": 351 * DAY_MS,
    "NOTICE_MS": 14 * DAY_MS,
    "SILENT_ROUNDS": 2,
    # Of a standing channel's seats, those that one address must leave to others.
    "SPARE_SEATS": 10,
    "MAX_FAILURES": 3,
    "REQUEUE_MS": 1000,
    # Quotas of storage: see `players/quota.py`.
    "PLAYERS_IN_QUOTA": 8,
    "SLACK_PERCENT": 125,
    "ADDRESS_BYTES_A_DAY": 250 * 2**20,
    "PLAYER_BYTES_A_DAY": 100 * 2**20,
    "WRITTEN_AHEAD_MS": 4 * DAY_MS,
    "MEASURE_MS": 10_000,
    "LEAST_USAGE": 1000,
    # Guesses at what Redis spends beside the text: on a word, on one that is taken and announced,
    # on a seat in a round's results, on the keys of something new, on a key that is nobody's, and
    # on the rows of one subject in `held`, `measurements` and `timers`.
    "WORD_BYTES": 250,
    "TAKEN_BYTES": 800,
    "SEAT_BYTES": 300,
    "KEYS_BYTES": 1500,
    "STRAY_KEY_BYTES": 256,
    "LEDGER_BYTES": 300,
}
