"""Judges whether each contest closed once, with every word, and the standings are their sum."""

from collections import Counter

from tests.chaos.check_rounds import check_words


def check_contests(league):
    points, played = Counter(), Counter()
    if len(league.listed) != len(league.contests) or set(league.listed) != league.contests.keys():
        yield "the contests are not those that were set, once each"
    for its_id, contest in league.contests.items():
        for player, sheet in contest.sheets.items():
            for problem in check_words(sheet, player, contest.results):
                yield f"contest {its_id}: {problem}"
        sheets = contest.results["players"]
        finders = Counter(each["word"] for sheet in sheets for each in sheet["words"])
        for sheet in sheets:
            # Under these rules, only the dictionary's words are accepted.
            words = [each["word"] for each in sheet["words"]]
            if sheet["points"] != sum(len(word) - 3 for word in words if finders[word] == 1):
                yield f"contest {its_id}: the points are not those of the unique words"
            points[sheet["id"]] += sheet["points"]
            played[sheet["id"]] += 1
    for row in league.standings:
        if (row["points"], row["played"]) != (points[row["id"]], played[row["id"]]):
            yield "the group's standings are not the sum of its contests"
        history = league.histories[row["id"]]
        if (sum(it["points"] for it in history), len(history)) != (row["points"], row["played"]):
            yield f"the history of {row['id']} does not hold each contest once"
