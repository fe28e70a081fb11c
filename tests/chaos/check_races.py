"""Judges whether each word of a race has one owner, in the verdicts, the events and the results."""

from collections import defaultdict


def check_races(channel):
    announced = defaultdict(list)
    for event in channel.polled:
        if event["type"] == "words_taken":
            announced[event["data"]["number"]] += event["data"]["words"]
    for number, results in channel.results.items():
        if results["rules"]["shared_words"] == "first":
            sheets = {who: sheet for (n, who), sheet in channel.sheets.items() if n == number}
            for problem in check_owners(sheets, announced[number], results, channel.removed):
                yield f"round {number}: {problem}"


def check_owners(sheets, announced, results, removed=()):
    """`sheets` are by player, and `announced` is the words of the round's events."""
    owners = {each["word"]: each["player"] for each in announced}
    if len(owners) != len(announced):
        yield "a word was announced twice"
    for who, sheet in sheets.items():
        if any(owners.get(word) != who for word in sheet.kept):
            yield f"a word that was acknowledged to {who} was not announced as theirs"
        if any(owners.get(word, who) == who for word in sheet.taken):
            yield f"{who} was told that a word was taken, and no other player has it"
    scored = [(it["word"], each["id"]) for each in results["players"] for it in each["words"]]
    gone = set(removed) - {each["id"] for each in results["players"]}
    if sorted(scored) != sorted(each for each in owners.items() if each[1] not in gone):
        yield "the results do not give each word to the player who took it"
