"""Judges whether each match, and the season, is the sum of its rounds."""

from collections import Counter, defaultdict


def check_standings(channel):
    season, matches = [results for _, results in sorted(channel.results.items())], defaultdict(list)
    for results in season:
        if results["match"]:
            matches[results["match"]["number"]].append(results)
    yield from _check_sum("the season", season, "total_points", channel.standings[None], channel)
    totals = _sum(season, "players", "id")
    for seat in channel.final["players"]:
        if seat["total_points"] != totals[seat["id"]]:
            yield f"the final total of {seat['id']} does not add up"

    if [each["number"] for each in channel.matches] != sorted(matches, reverse=True):
        yield "the matches that are listed are not those played"
        return
    ended = Counter(it["data"]["number"] for it in channel.polled if it["type"] == "match_ended")
    for match in channel.matches:
        name, rounds = f"match {match['number']}", matches[match["number"]]
        standings = channel.standings[match["number"]]
        yield from _check_sum(name, rounds, "match_points", standings, channel)
        is_over = len(rounds) == rounds[0]["rules"]["rounds"]
        if (
            [each["round"] for each in rounds]
            != [*range(match["first_round"], match["last_round"] + 1)]
            or [each["match"]["round"] for each in rounds] != [*range(1, len(rounds) + 1)]
            or not match["finished"] == ended[match["number"]] == is_over
        ):
            yield f"{name} did not run for its rounds and end once"
        points = {row["id"]: row["points"] for row in standings["items"]}
        best = {who for who in points if is_over and points[who] == max(points.values()) > 0}
        if {each["id"] for each in match["winners"]} != best:
            yield f"the winners of {name} are not those with the most points"


def _check_sum(name, rounds, running, standings, channel):
    so_far, unseen = Counter(), set()
    for results in rounds:
        for player in results["players"]:
            so_far[player["id"]] += player["points"]
            if player[running] != so_far[player["id"]] and player["id"] not in unseen:
                yield f"round {results['round']}: the {running} of {player['id']} do not add up"
        # After an outage, a round is read later than the next, when a player may have been removed.
        gone = channel.removed - {player["id"] for player in results["players"]}
        unseen |= {who for who in gone if (results["round"], who) in channel.sheets}
    kept = [(who, points) for who, points in so_far.items() if who not in channel.removed]
    if sorted((row["id"], row["points"]) for row in standings["items"]) != sorted(kept):
        yield f"the standings of {name} are not the sum of its rounds"
    teams = {team["name"]: team["points"] for team in standings["teams"]}
    if teams != dict(_sum(rounds, "teams", "name")):
        yield f"the teams' standings of {name} are not the sum of its rounds"


def _sum(rounds, rows, by):
    total = Counter()
    for results in rounds:
        for row in results[rows]:
            total[row[by]] += row["points"]
    return total
