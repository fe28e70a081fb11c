"""Judges each round of a channel: its words, votes, rulings and points."""

from collections import Counter, defaultdict

FINAL = ("round_started", "channel_idle", "match_ended")
"""After any of these events, the results of the round before are final."""


def check_rounds(channel):
    removed_from = _removed_from(channel.polled)
    for number in sorted({number for number, _ in channel.sheets} - channel.results.keys()):
        yield f"round {number} was played, and has no results"
    for number in channel.results:
        for problem in Round(channel, number, removed_from).check():
            yield f"round {number}: {problem}"


def check_words(sheet, player_id, results):
    lists = [player["words"] for player in results["players"] if player["id"] == player_id]
    words = [word["word"] for found in lists for word in found]
    if lost := sheet.kept - set(words):
        yield f"acknowledged words were lost: {sorted(lost)}"
    if extra := (set(words) - sheet.sent) | (set(words) & sheet.deleted):
        yield f"words are there that should not be: {sorted(extra)}"
    if len(words) != len(set(words)):
        yield "a word is there twice"


def _removed_from(events):
    """For each player who was removed from a seat, the first round that is scored without them."""
    first, in_hand, started = {}, 1, 0
    for event in events:
        if event["type"] == "round_started":
            in_hand = started = event["data"]["number"]
        elif event["type"] in FINAL:
            in_hand = started + 1
        elif event["type"] == "player_left" and event["data"]["reason"] == "removed":
            first[event["data"]["player"]["id"]] = in_hand
    return first


class Round:
    def __init__(self, channel, number, removed_from):
        self.results, self.focus_words = channel.results[number], channel.focus_words
        self.players = {each["id"]: each for each in self.results["players"]}
        self.sheets = {who: sheet for (n, who), sheet in channel.sheets.items() if n == number}
        self.votes = {word: cast for (n, word), cast in channel.votes.items() if n == number}
        self.rulings = channel.rulings.get(number, {})
        self.out = {who for who, first in removed_from.items() if first <= number}
        self.gone = channel.removed - self.players.keys()
        # Removed after this round was final and before it was read: unseen, yet they counted.
        self.unseen = self.gone - self.out

    def check(self):
        if self.out & self.players.keys():
            yield "a removed player is in the results"
        for who in self.sheets.keys() - self.gone:
            yield from check_words(self.sheets[who], who, self.results)
        yield from self._check_seating()
        yield from self._check_votes()
        yield from self._check_rulings()
        yield from self._check_words_worth()
        yield from self._check_sums()

    def _sent_by(self, players):
        return {word for who in players & self.sheets.keys() for word in self.sheets[who].sent}

    def _entered(self):
        return {each["word"] for player in self.players.values() for each in player["words"]}

    def _check_seating(self):
        tables = Counter(player["table"] for player in self.players.values())
        if (size := self.results["rules"]["table_size"]) and (
            None in tables or max(tables.values(), default=0) > size
        ):
            yield "the tables do not hold the players"
        focus = {each["word"] for each in self.results["solution"] if each["focus"]}
        if not self._entered() & set(self.focus_words) <= focus <= set(self.focus_words):
            yield "the focus words are not the host's"

    def _check_votes(self):
        counted = set()
        for each in self.results["questionable"]:
            word, table = each["word"], self.players[each["player"]]["table"]
            here = {who for who, player in self.players.items() if player["table"] == table}
            counted |= {(word, who) for who in here}
            for side, count in ((True, each["votes_for"]), (False, each["votes_against"])):
                cast = {who: ok for who, (it, ok) in self.votes.get(word, {}).items() if it == side}
                least = sum(cast[who] for who in cast.keys() & here)
                if not least <= count <= len(cast.keys() & (here | self.unseen)):
                    yield f"the votes on {word} are not those cast"
        for word in self.votes.keys() - self._sent_by(self.gone):
            for who, (_, acknowledged) in self.votes[word].items():
                if acknowledged and who not in self.gone and (word, who) not in counted:
                    yield f"an acknowledged vote on {word} was lost"

    def _check_rulings(self):
        shown = self.results["rulings"]
        for word in self.rulings.keys() & self._entered():
            if self.rulings[word][1] and word not in shown:
                yield f"an acknowledged ruling on {word} was lost"
        for word, accept in shown.items():
            if word not in self.rulings or self.rulings[word][0] != accept:
                yield f"the ruling on {word} is not the host's"

    def _check_words_worth(self):
        """At one table a word scores once, if only one player or one team has it."""
        holders = defaultdict(list)
        for player in self.players.values():
            for each in player["words"]:
                side = player["team"] or player["id"]
                holders[player["table"], each["word"]].append((side, each["points"]))
        known = {each["word"] for each in self.results["solution"]}
        carried = {
            (self.players[each["player"]]["table"], each["word"])
            for each in self.results["questionable"]
            if each["votes_for"] > each["votes_against"]
        }
        trusted = self.results["rules"]["unknown_words"] == "trust"
        perhaps_cancelled = self._sent_by(self.unseen)
        for (table, word), held in holders.items():
            is_good = word in known or trusted or (table, word) in carried
            counts = self.results["rulings"].get(word, is_good) and len(dict(held)) == 1
            scored = [points for _, points in held if points]
            if scored != [len(word) - 3] * counts and (scored or word not in perhaps_cancelled):
                yield f"{word} is not worth what it scored"

    def _check_sums(self):
        teams = Counter()
        for who, player in self.players.items():
            teams[player["team"]] += player["points"]
            if player["points"] != sum(each["points"] for each in player["words"]):
                yield f"the points of {who} do not add up"
        most_unseen = sum(len(word) - 3 for word in self._sent_by(self.unseen))
        for team in self.results["teams"]:
            if not 0 <= team["points"] - teams[team["name"]] <= most_unseen:
                yield f"the points of team {team['name']} do not add up"
