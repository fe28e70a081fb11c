"""Judges whether play went on without the database, and the host was told what was wrong."""

from tests.chaos.check_rounds import check_words

CAUSES = {
    "full_disk": ["The database's disk is full"],
    "frozen": ["no answer in", "timeout expired"],
    "killed": ["The database is not available"],
}


def check_outages(ledger):
    for outage in ledger.outages:
        for problem in _check(outage, ledger.channels):
            yield f"database {outage.fault}: {problem}"


def _check(outage, channels):
    counts = [len(numbers) for numbers in outage.played]
    if sum(counts) < outage.rounds or max(counts) < outage.in_one_channel or not min(counts):
        yield "play did not go on"
    if not any(
        sheet.kept
        for channel, numbers in zip(channels, outage.played, strict=True)
        for (number, _), sheet in channel.sheets.items()
        if number in numbers
    ):
        yield "no word was taken"
    if outage.waiting < sum(counts):
        yield "the rounds did not wait in Redis"
    if not any(cause in outage.status for cause in CAUSES[outage.fault]):
        yield f"`quince status` did not name the cause:\n{outage.status}"
    game = outage.game
    yield from check_words(game.sheet, game.player, game.results)
    if outage.history != [game.path.rpartition("/")[2]]:
        yield "the newcomer's game is not in their history once"
