"""What the clients did and were told. The checker sees nothing else."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Sheet:
    """One player's words in one round or game."""

    sent: set = field(default_factory=set)
    kept: set = field(default_factory=set)
    """Acknowledged, and never asked to be deleted."""
    deleted: set = field(default_factory=set)


@dataclass
class ChannelLedger:
    path: str
    sheets: dict = field(default_factory=lambda: defaultdict(Sheet))
    """By round number and player."""
    streamed: list = field(default_factory=list)
    polled: list = field(default_factory=list)
    results: dict = field(default_factory=dict)
    final: dict = None
    votes: dict = field(default_factory=lambda: defaultdict(dict))
    """By round number and word, then by voter: the vote, and whether it was acknowledged."""
    rulings: dict = field(default_factory=dict)
    """Likewise, by round number and word."""
    removed: set = field(default_factory=set)
    afterwards: dict = field(default_factory=dict)
    """The results of each round, read again once all is in the archive."""
    standings: dict = field(default_factory=dict)
    """By match, or None for the season."""
    records: dict = field(default_factory=dict)
    """Each player's history and statistics."""


@dataclass
class GameLedger:
    path: str
    player: str
    sheet: Sheet
    results: dict
    recorded: list = None
    """For a challenge, the words of the game that it was made from."""


@dataclass
class Ledger:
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
    def votes(self):
        casts = [cast for channel in self.channels for cast in channel.votes.values()]
        return sum(acknowledged for cast in casts for _, acknowledged in cast.values())

    @property
    def words(self):
        sheets = [sheet for channel in self.channels for sheet in channel.sheets.values()]
        return sum(len(sheet.kept) for sheet in sheets + [game.sheet for game in self.games])
