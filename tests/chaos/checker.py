"""Judges a ledger. It imports nothing of Quince's, and works out the points for itself."""

from collections import Counter


def check(ledger):
    """Every violation, as a sentence."""
    found = []
    for channel in ledger.channels:
        problems = [*_check_events(channel), *_check_rounds(channel), *_check_votes(channel)]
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
        for player in results["players"]:
            points = _points(player, results)
            totals[player["id"]] += points
            if (player["points"], player["total_points"]) != (points, totals[player["id"]]):
                yield f"round {number}: the points or the total of {player['id']} do not add up"
    for seat in channel.final["players"]:
        if seat["total_points"] != totals[seat["id"]]:
            yield f"the final total of {seat['id']} does not add up"


def _check_votes(channel):
    for number, results in channel.results.items():
        for each in results["questionable"]:
            cast = channel.votes.get((number, each["word"]), {}).values()
            for side, count in ((True, each["votes_for"]), (False, each["votes_against"])):
                acknowledged = [was for accept, was in cast if accept == side]
                if not sum(acknowledged) <= count <= len(acknowledged):
                    yield f"round {number}: the votes on {each['word']} are not those cast"


def _check_words(sheet, player_id, results):
    lists = [player["words"] for player in results["players"] if player["id"] == player_id]
    words = [word["word"] for found in lists for word in found]
    if lost := sheet.kept - set(words):
        yield f"acknowledged words were lost: {sorted(lost)}"
    if extra := (set(words) - sheet.sent) | (set(words) & sheet.deleted):
        yield f"words are there that should not be: {sorted(extra)}"
    if len(words) != len(set(words)):
        yield "a word is there twice"


def _points(player, results):
    finders = Counter(word["word"] for each in results["players"] for word in each["words"])
    counting = {entry["word"] for entry in results["solution"]}
    counting |= {q["word"] for q in results["questionable"] if q["votes_for"] > q["votes_against"]}
    trusted = results["rules"]["unknown_words"] == "trust"
    words = [word["word"] for word in player["words"]]
    return sum(len(w) - 3 for w in words if finders[w] == 1 and (trusted or w in counting))


def _check_games(ledger):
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
