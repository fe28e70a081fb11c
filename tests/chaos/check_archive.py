"""Judges whether the archive holds each result once, and moved each rating once."""


def check_archived_rounds(channel):
    def lasting(rounds):
        return {number: _lasting(results, channel.removed) for number, results in rounds.items()}

    if lasting(channel.afterwards) != lasting(channel.results):
        yield "the archive does not give the rounds that were played"
    for player, (history, stats) in channel.records.items():
        mine = {
            number: it
            for number, results in channel.afterwards.items()
            for it in results["players"]
            if it["id"] == player
        }
        played = sorted((number, sheet["points"]) for number, sheet in mine.items())
        if sorted((each["round"], each["points"]) for each in history) != played:
            yield f"the history of {player} does not hold each round once"
        if (stats["rounds"], stats["points"]) != (len(played), sum(points for _, points in played)):
            yield f"the statistics of {player} do not count each round once"
        moves = [it["rating"] for _, it in sorted(mine.items()) if it["rating"]]
        values = [1500, *(move["after"] for move in moves)]
        rating = stats["rating"] or {"rounds": 0, "value": 1500}
        starts = [*(move["before"] for move in moves), rating["value"]]
        if (rating["rounds"], starts) != (len(moves), values):
            yield f"the rating of {player} did not move once for each round"


def _lasting(results, removed):
    """A later removal takes a player out of a round."""
    kept = [each for each in results["players"] if each["id"] not in removed]
    entered = {each["word"] for player in kept for each in player["words"]}
    return results | {
        "players": [each | {"rank": None} for each in kept],
        "solution": [
            it | {"found_by": set(it["found_by"]) - removed} for it in results["solution"]
        ],
        "questionable": [each for each in results["questionable"] if each["player"] not in removed],
        "rulings": {word: ruling for word, ruling in results["rulings"].items() if word in entered},
    }


def check_archived_games(ledger):
    history, stats = ledger.solo_record
    played = sorted(game.path.rpartition("/")[2] for game in ledger.games)
    if sorted(each["game"] for each in history) != played or stats["games"] != len(played):
        yield "the archive does not hold each game once"
    for game, archived in zip(ledger.games, ledger.games_afterwards, strict=True):
        if archived | {"place": None} != game.results | {"place": None}:
            yield f"game {game.results['number']}: the archive gives other results"
