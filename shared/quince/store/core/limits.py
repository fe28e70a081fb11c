"""How long things are kept, and how hard the store tries. The scripts see these by name."""

from quince.rules.ranking import UNFINISHED_LIFE_MS
from quince.rules.ruleset import GRACE_MS
from quince.rules.verdicts import MAX_WORDS

DAY_MS = 86_400_000
KEPT_ROUNDS = 100

CONSTANTS = {
    "GRACE_MS": GRACE_MS,
    "MAX_WORDS": MAX_WORDS,
    "DAY_MS": DAY_MS,
    "KEPT_ROUNDS": KEPT_ROUNDS,
    "KEPT_OUTBOX": 100_000,
    "SPARE_LIFE_MS": 60 * DAY_MS,  # How much longer what waits for the archivist is kept.
    "KEPT_MATCHES": 100,
    "CODE_LIFE_MS": 2 * 3_600_000,
    "KEPT_EVENTS": 1000,
    "CHANNEL_LIFE_MS": 30 * DAY_MS,
    "KEPT_SCORES": 100,
    "KEPT_SUGGESTIONS": 10_000,
    "KEPT_TAKERS": 200,
    "GAME_LIFE_MS": 30 * DAY_MS,
    "UNFINISHED_LIFE_MS": UNFINISHED_LIFE_MS,
    "PLAYER_LIFE_MS": 365 * DAY_MS,
    "SILENT_ROUNDS": 2,
    "MAX_FAILURES": 3,
    "REQUEUE_MS": 1000,
    # Shares of the storage: see `players/shares.py`.
    "PLAYERS_IN_SHARE": 8,
    "SLACK_PERCENT": 125,
    "ADDRESS_BYTES_A_DAY": 250 * 2**20,
    "PLAYER_BYTES_A_DAY": 100 * 2**20,
    "WRITTEN_AHEAD_MS": 4 * DAY_MS,
    "WEIGH_MS": 10_000,
    "LEAST_CLAIM": 1000,
    # Guesses at what Redis spends beside the text: on a word, on a seat in a round's results, on
    # the keys of something new, on a key that is nobody's, and on the rows of one subject in
    # `held`, `weighings` and `timers`.
    "WORD_BYTES": 250,
    "SEAT_BYTES": 300,
    "KEYS_BYTES": 1500,
    "STRAY_KEY_BYTES": 256,
    "LEDGER_BYTES": 300,
}
