"""What the clients did and were told. The checker sees nothing else."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

DEEDS = ("votes", "rulings", "early stops", "removals", "late joiners", "podiums")


@dataclass
class Sheet:
    """One player's words in one round or game."""

    sent: set = field(default_factory=set)
    kept: set = field(default_factory=set)
    """Acknowledged, and never asked to be deleted."""
    deleted: set = field(default_factory=set)
    taken: set = field(default_factory=set)
    """In a race, those that another player was said to have."""

    def note(self, verdicts):
        """Returns the words that were acknowledged."""
        kept = [it["word"] for it in verdicts if it["verdict"] in ("accepted", "duplicate")]
        self.kept.update(kept)
        self.taken.update(it["word"] for it in verdicts if it["verdict"] == "taken")
        return kept


@dataclass
class ChannelLedger:
    path: str
    focus_words: list
    sheets: dict = field(default_factory=lambda: defaultdict(Sheet))
    """By round number and player."""
    streamed: list = field(default_factory=list)
    polled: list = field(default_factory=list)
    results: dict = field(default_factory=dict)
    final: dict = None
    votes: dict = field(default_factory=lambda: defaultdict(dict))
    """By round number and word, then by voter: the vote, and whether it was acknowledged."""
    rulings: dict = field(default_factory=lambda: defaultdict(dict))
    """By round number, then by word: the ruling, and whether it was acknowledged."""
    removed: set = field(default_factory=set)
    deeds: Counter = field(default_factory=Counter)
    """How many of each of `DEEDS` were acknowledged."""
    matches: list = None
    standings: dict = None
    """At the end, by the number of the match. None is the season."""
    afterwards: dict = field(default_factory=dict)
    """The results of each round, read again once all is in the archive."""
    records: dict = field(default_factory=dict)
    """Each player's history and statistics."""

    @property
    def latest_round(self):
        """The last that is known to have started."""
        started = [it["data"]["number"] for it in self.polled if it["type"] == "round_started"]
        return max(started, default=0)


@dataclass
class GameLedger:
    path: str
    player: str
    sheet: Sheet
    results: dict
    recorded: list = None
    """For a challenge, the words of the game that it was made from."""


@dataclass
class OutageLedger:
    """A time without the database."""

    fault: str
    rounds: int
    in_one_channel: int
    """It was to last for at least these."""
    played: list = None
    """For each channel, the rounds that were started and whose final results were read in it."""
    status: str = ""
    waiting: int = 0
    """What `quince status` said at its end, and the backlog that it gave."""
    game: GameLedger = None
    history: list = None
    """A newcomer played that game in it, and had the ids of these in their history afterwards."""


@dataclass
class ContestLedger:
    sheets: dict = field(default_factory=lambda: defaultdict(Sheet))
    """By player."""
    results: dict = None


@dataclass
class LeagueLedger:
    contests: dict = field(default_factory=dict)
    """By id."""
    listed: list = None
    """At the end, the ids of the group's closed contests."""
    standings: list = None
    histories: dict = None


@dataclass
class Ledger:
    league: LeagueLedger = field(default_factory=LeagueLedger)
    outages: list = field(default_factory=list)
    channels: list = field(default_factory=list)
    games: list = field(default_factory=list)
    games_listed: int = 0
    games_afterwards: list = field(default_factory=list)
    solo_record: tuple = None
    high_scores: list = field(default_factory=list)

    @property
    def rounds(self):
        return sum(len(channel.results) for channel in self.channels)

    @property
    def deeds(self):
        return {deed: sum(channel.deeds[deed] for channel in self.channels) for deed in DEEDS}

    @property
    def words(self):
        sheets = [sheet for channel in self.channels for sheet in channel.sheets.values()]
        return sum(len(sheet.kept) for sheet in sheets + [game.sheet for game in self.games])
