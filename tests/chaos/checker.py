"""Judges a ledger. It imports nothing of Quince's, and works out the points for itself."""

from collections import Counter, defaultdict


def check(ledger):
    """Every violation, as a sentence."""
    found = []
    for channel in ledger.channels:
        checks = (_check_events, _check_rounds, _check_votes, _check_standings, _check_archive)
        problems = [problem for each in checks for problem in each(channel)]
        found += [f"{channel.path}: {problem}" for problem in problems]
    return found + list(_check_games(ledger))


def _check_events(channel):
    every_id = [str(number) for number in range(1, int(channel.final["cursor"]) + 1)]
    for how, events in (("stream", channel.streamed), ("long poll", channel.polled)):
        ids = [event["id"] for event in events][: len(every_id)]
        if ids != every_id or any(event["type"] == "snapshot" for event in events):
            yield f"the {how} missed or repeated an event"
    if any(_gist(a) != _gist(b) for a, b in zip(channel.streamed, channel.polled, strict=False)):
        yield "the stream and the long poll disagree"

    steps = ("round_started", "round_ended", "results_ready")
    seen = [
        (event["data"]["number"], event["type"])
        for event in channel.polled
        if event["type"] in (*steps, "round_voided")
    ]
    if seen != [(number, step) for number in range(1, len(channel.results) + 1) for step in steps]:
        yield "a round was not started, ended and scored exactly once"


def _gist(event):
    return event["type"], {name: v for name, v in event["data"].items() if name != "remaining_ms"}


def _check_rounds(channel):
    totals = Counter()
    for (number, player), sheet in channel.sheets.items():
        for problem in _check_words(sheet, player, channel.results.get(number, {"players": []})):
            yield f"round {number}: {problem}"
    for number, results in sorted(channel.results.items()):
        for side in _sides(results):
            if sum(player["points"] for player in side) != _points(side, results):
                yield f"round {number}: the points of {side[0]['id']} do not add up"
        for player in results["players"]:
            totals[player["id"]] += player["points"]
            if player["total_points"] != totals[player["id"]]:
                yield f"round {number}: the rounds of {player['id']} do not add up"
    for seat in channel.final["players"]:
        if seat["total_points"] != totals[seat["id"]]:
            yield f"the final total of {seat['id']} does not add up"


def _check_votes(channel):
    for number, results in channel.results.items():
        table = {player["id"]: player["table"] for player in results["players"]}
        for each in results["questionable"]:
            ballots = channel.votes.get((number, each["word"]), {}).items()
            cast = [vote for voter, vote in ballots if table.get(voter) == table[each["player"]]]
            for side, count in ((True, each["votes_for"]), (False, each["votes_against"])):
                acknowledged = [was for accept, was in cast if accept == side]
                if not sum(acknowledged) <= count <= len(acknowledged):
                    yield f"round {number}: the votes on {each['word']} are not those cast"
    for (number, word), (accept, acknowledged) in channel.rulings.items():
        if channel.results[number]["rulings"].get(word) not in (
            [accept] if acknowledged else [accept, None]
        ):
            yield f"round {number}: the ruling on {word} is not the one made"


def _check_standings(channel):
    for match, standings in channel.standings.items():
        players, teams = Counter(), Counter()
        for results in channel.results.values():
            if match in (None, (results["match"] or {}).get("number")):
                players.update(
                    {
                        it["id"]: it["points"]
                        for it in results["players"]
                        if it["id"] not in channel.removed
                    }
                )
                teams.update({it["name"]: it["points"] for it in results["teams"]})
        shown = (
            {it["id"]: it["points"] for it in standings["items"]},
            {it["name"]: it["points"] for it in standings["teams"]},
        )
        if shown != (dict(players), dict(teams)):
            yield f"the standings of match {match} are not the sum of its rounds"


def _check_archive(channel):
    def sheets(results):
        """A rating is final only in the archive, and a rank moves up when a player is removed."""
        kept = [each for each in results["players"] if each["id"] not in channel.removed]
        return results | {"players": [each | {"rating": None, "rank": None} for each in kept]}

    if {n: sheets(it) for n, it in channel.afterwards.items()} != {
        n: sheets(it) for n, it in channel.results.items()
    }:
        yield "the archive does not give the rounds that were played"
    for player, (history, stats) in channel.records.items():
        mine = {
            n: it
            for n, results in channel.afterwards.items()
            for it in results["players"]
            if it["id"] == player
        }
        played = sorted((number, sheet["points"]) for number, sheet in mine.items())
        if sorted((each["round"], each["points"]) for each in history) != played:
            yield f"the history of {player} does not hold each round once"
        if (stats["rounds"], stats["points"]) != (len(played), sum(points for _, points in played)):
            yield f"the statistics of {player} do not count each round once"
        moves = [
            it["rating"]["after"] - it["rating"]["before"] for it in mine.values() if it["rating"]
        ]
        rating = stats["rating"] or {"rounds": 0, "value": 1500}
        if (rating["rounds"], rating["value"]) != (len(moves), 1500 + sum(moves)):
            yield f"the rating of {player} did not move once for each round"


def _check_words(sheet, player_id, results):
    lists = [player["words"] for player in results["players"] if player["id"] == player_id]
    words = [word["word"] for found in lists for word in found]
    if lost := sheet.kept - set(words):
        yield f"acknowledged words were lost: {sorted(lost)}"
    if extra := (set(words) - sheet.sent) | (set(words) & sheet.deleted):
        yield f"words are there that should not be: {sorted(extra)}"
    if len(words) != len(set(words)):
        yield "a word is there twice"


def _sides(results):
    """Each team's players together, and everyone else alone."""
    sides = defaultdict(list)
    for player in results["players"]:
        sides[player["team"] or player["id"]].append(player)
    return list(sides.values())


def _points(side, results):
    def words_of(players):
        return {word["word"] for player in players for word in player["words"]}

    rivals = [it for it in results["players"] if it not in side and it["table"] == side[0]["table"]]
    ours = [q for q in results["questionable"] if q["player"] in [each["id"] for each in side]]
    counting = {entry["word"] for entry in results["solution"]}
    counting |= {q["word"] for q in ours if q["votes_for"] > q["votes_against"]}
    trusted = results["rules"]["unknown_words"] == "trust"
    alone = words_of(side) - words_of(rivals)
    return sum(len(w) - 3 for w in alone if results["rulings"].get(w, trusted or w in counting))


def _check_games(ledger):
    history, stats = ledger.solo_record
    played = sorted(game.path.rpartition("/")[2] for game in ledger.games)
    if sorted(each["game"] for each in history) != played or stats["games"] != len(played):
        yield "the archive does not hold each game once"
    for game, archived in zip(ledger.games, ledger.games_afterwards, strict=True):
        if archived | {"place": None} != game.results | {"place": None}:
            yield f"game {game.results['number']}: the archive gives other results"
    for game in ledger.games:
        for problem in _check_words(game.sheet, game.player, game.results):
            yield f"game {game.results['number']}: {problem}"
        rivals = [each for each in game.results["players"] if each["id"] != game.player]
        if [word["word"] for each in rivals for word in each["words"]] != (game.recorded or []):
            yield f"game {game.results['number']}: the recorded words are not the challenger's"
    if ledger.games_listed != len(ledger.games):
        yield f"{len(ledger.games)} games were asked for, and {ledger.games_listed} were made"
    ranked = [game.results for game in ledger.games if game.results["ranked"]]
    best = sorted((results["players"][0]["verified_points"] for results in ranked), reverse=True)
    if [row["points"] for row in ledger.high_scores] != best[:100]:
        yield "the high scores are not one row for each game"
