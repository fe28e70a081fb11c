"""Judges a ledger. It imports nothing of Quince's, and works out the points for itself."""

from tests.chaos.check_archive import check_archived_games, check_archived_rounds
from tests.chaos.check_contests import check_contests
from tests.chaos.check_outages import check_outages
from tests.chaos.check_races import check_races
from tests.chaos.check_rounds import check_rounds, check_words
from tests.chaos.check_standings import check_standings

MOST_OF_ONE_PLAYER = 7


def check(ledger):
    """Every violation, as a sentence."""
    found = []
    for channel in ledger.channels:
        checks = (_check_events, check_rounds, check_races, check_standings, check_archived_rounds)
        problems = [problem for each in checks for problem in each(channel)]
        found += [f"{channel.path}: {problem}" for problem in problems]
    found += check_contests(ledger.league)
    return [*found, *_check_games(ledger), *check_archived_games(ledger), *check_outages(ledger)]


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
    """Without what depends on when it was read: the time left, and names, which a removal hides."""
    data = event["data"]
    words = [each | {"name": None} for each in data.get("words", [])]
    player = (data.get("player") or {}) | {"name": None}
    return event["type"], data | {"remaining_ms": None, "words": words, "player": player}


def _check_games(ledger):
    for game in ledger.games:
        for problem in check_words(game.sheet, game.player, game.results):
            yield f"game {game.results['number']}: {problem}"
        rivals = [each for each in game.results["players"] if each["id"] != game.player]
        if [word["word"] for each in rivals for word in each["words"]] != (game.recorded or []):
            yield f"game {game.results['number']}: the recorded words are not the challenger's"
    if ledger.games_listed != len(ledger.games):
        yield f"{len(ledger.games)} games were asked for, and {ledger.games_listed} were made"
    ranked = [game.results for game in ledger.games if game.results["ranked"]]
    best = sorted((results["players"][0]["verified_points"] for results in ranked), reverse=True)
    if [row["points"] for row in ledger.high_scores] != best[:MOST_OF_ONE_PLAYER]:
        yield "the high scores are not the player's best games, once each"
