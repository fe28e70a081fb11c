"""Why a request was refused, more exactly than its error code says.

A client words an error itself from its reason and values, so neither ever changes.
"""

from typing import NamedTuple, Self

Value = str | int


class Reason(NamedTuple):
    code: str
    detail: str
    """The English for it. The names in braces are its values."""
    retry_after: int = 1


REASONS = {
    "wrong_password": Reason("unauthorized", "That username and password do not go together."),
    "wrong_recovery_code": Reason("unauthorized", "That username and code do not go together."),
    "wrong_device_code": Reason("unauthorized", "That code is wrong, used up or too old."),
    "wrong_current_password": Reason("forbidden", "`current_password` is missing or wrong."),
    "bad_username": Reason(
        "invalid", "Must be {least} to {most} letters, digits, dots, hyphens or underscores."
    ),
    "password_too_short": Reason("invalid", "Must hold at least {least} characters."),
    "password_too_long": Reason("invalid", "Must hold at most {most} characters."),
    "too_many_guesses": Reason("rate_limited", "Too many wrong tries. Wait a while.", 60),
    "not_a_voter": Reason("forbidden", "Only those who played this round may vote on its words."),
    "own_word": Reason("forbidden", "You cannot vote on your own word."),
    "own_team": Reason("forbidden", "You cannot vote on your own team's word."),
    "other_table": Reason("forbidden", "Only those at that word's table may vote on it."),
    "round_not_started": Reason(
        "not_found", "That round has not started. Wait for its round_started event."
    ),
    "round_not_kept": Reason("not_found", "Only the last {most} rounds of a channel are kept."),
    "not_questionable": Reason(
        "not_found", "That word is not one of this round's questionable words."
    ),
    "not_entered": Reason("not_found", "Nobody entered that word in this round."),
    "no_such_match": Reason("not_found", "This channel has no such match, or keeps it no more."),
    "no_such_code": Reason("not_found", "No channel has that code. One lasts two hours."),
    "not_seated": Reason("not_found", "That player has no seat here."),
    "house_player": Reason("not_found", "That is a house player. Change `house_players` instead."),
    "never_seated": Reason("not_found", "That player has never had a seat here."),
    "no_such_challenge": Reason(
        "not_found", "There is no such challenge. One is kept for 30 days."
    ),
    "challenge_expired": Reason("not_found", "That challenge is over. One lasts 30 days."),
    "no_such_account": Reason("not_found", "Nobody has that username."),
    "no_such_taker": Reason("not_found", "That player has no game of this challenge."),
    "no_such_language": Reason("not_found", "This server has no such language. See /v1/languages."),
    "no_such_word": Reason("not_found", "The language's list has no such word."),
    "game_unfinished": Reason("results_pending", "Finish the game first."),
    "name_empty": Reason("invalid", "Must hold 1 to {most} characters, and is empty."),
    "name_too_long": Reason("invalid", "Must hold 1 to {most} characters, and is longer."),
    "name_unprintable": Reason(
        "invalid", "Must not hold control or direction-override characters."
    ),
    "name_invisible": Reason("invalid", "Must hold something that can be seen."),
    "name_offensive": Reason(
        "invalid", "Holds a word that is offensive in some language. Choose another name."
    ),
    "out_of_range": Reason(
        "invalid", "Must be greater than or equal to {least} and less than or equal to {most}."
    ),
    "too_many": Reason("invalid", "Send at most {most}."),
    "unknown_language": Reason("invalid", "This server has no such language. It has: {known}."),
    "language_removed": Reason("invalid", "This server no longer has {language}. Name another."),
    "bad_tile": Reason(
        "invalid",
        "Board {board}: Tile {tile} is {text!r}, but a tile is one or two letters of {language},"
        " or #.",
    ),
    "bad_board_size": Reason(
        "invalid", "A board has 9, 16, 25 or 36 tiles, not {tiles} as board {board} has."
    ),
    "needs_written_board": Reason("invalid", "Dice come in sizes 4, 5 and 6. Write a 3×3 board."),
    "needs_timer": Reason("invalid", "Only a solo game can be untimed."),
    "solo_only": Reason("invalid", "Only a solo game can have a goal or hints."),
    "puzzle_has_fixed_rules": Reason(
        "invalid", "A day's puzzle takes the `puzzle` preset, with its rules as they are."
    ),
    "no_such_day": Reason("invalid", "There is a puzzle for each day from {first} to {last}."),
    "nothing_to_find": Reason("invalid", "This board holds no common word, so it has no goal."),
    "board_in_play": Reason(
        "invalid", "This board is too like one that a channel of yours is playing. Wait for it."
    ),
    "no_hints": Reason("forbidden", "This game's rules give no hints."),
    "nothing_left": Reason("forbidden", "Every common word has been found."),
    "puzzle_day_not_over": Reason(
        "day_not_over", "Others are still playing this puzzle. Try when its day is over everywhere."
    ),
    "daily_has_fixed_rules": Reason(
        "invalid", "The daily game keeps the plain boggly rules. Leave this out."
    ),
    "board_chosen_twice": Reason(
        "invalid", "Cannot go with `{other}`, because each chooses the board. Send one."
    ),
    "board_made_to_order": Reason(
        "invalid", "Cannot go with the `{rule}` rule, because each chooses the board. Send one."
    ),
    "cannot_be_rated": Reason(
        "invalid",
        "A rated channel keeps the quince rules of play on dealt boards, with no teams or focus"
        " words.",
    ),
    "teams_and_tables": Reason("invalid", "A channel has teams or tables, not both."),
    "one_team": Reason("invalid", "Name at least two teams, or none."),
    "same_team_twice": Reason("invalid", "Two teams are called {team}."),
    "no_such_team": Reason("invalid", "This channel has no such team."),
    "focus_not_letters": Reason(
        "invalid", "{word!r} cannot be on a board: it is not one word in letters of {language}."
    ),
    "focus_too_short": Reason(
        "invalid", "{word!r} is too short: under these rules a word has at least {least} letters."
    ),
    "focus_too_long": Reason("invalid", "{word!r} cannot fit: the board has {most} tiles."),
    "focus_offensive": Reason("invalid", "{word!r} is a word that this channel does not show."),
    "no_such_host": Reason("invalid", "There is no such player, or they were removed."),
    "host_is_busy": Reason("invalid", "That player hosts {most} channels already."),
    "key_reused": Reason(
        "invalid", "This key was used for another request. Make a new one for each."
    ),
    "too_many_channels": Reason(
        "rate_limited", "You host {most} channels. Close one, or hand it over, first.", 60
    ),
    "too_many_games": Reason(
        "rate_limited", "You have {most} unfinished games. Give one up first.", 60
    ),
    "too_many_streams": Reason(
        "rate_limited", "There are {most} event streams open for {holder}. Close one first.", 20
    ),
    "storage_full": Reason(
        "unavailable",
        "The server's storage is nearly full, so it takes nothing new. Play goes on.",
        60,
    ),
    "no_storage_left": Reason(
        "unavailable", "The server's storage is full, so nothing was saved. Reading still works.", 5
    ),
    "address_over_share": Reason(
        "rate_limited",
        "Your address holds its whole share of the server's storage. End games or close channels.",
        15,
    ),
    "player_over_share": Reason(
        "rate_limited",
        "You hold your whole share of the server's storage. End games or close channels.",
        15,
    ),
    "channel_over_share": Reason(
        "rate_limited",
        "Whoever made this channel has used their whole share of storage, so it starts no round.",
        60,
    ),
    "too_much_archived": Reason(
        "rate_limited", "You, or your address, have played more than the archive takes in a day."
    ),
    "report_too_large": Reason(
        "invalid", "These rounds hold over {most} MB of results. Ask for one match."
    ),
    "archive_away": Reason("unavailable", "The archive cannot be read just now. Play goes on.", 5),
    "wrong_archive": Reason(
        "unavailable",
        "This lobby is not connected to the server's archive. Its operator should check"
        " QUINCE_DATABASE_URL.",
        60,
    ),
    "no_board_in_time": Reason(
        "unavailable", "No solver dealt a board in time. No game was started."
    ),
    "not_scored_yet": Reason("unavailable", "It is kept, but no scorer has counted it yet."),
}


class Fault(str):
    """The English for a reason, which remembers the reason and its values."""

    reason: str
    values: dict[str, Value]

    def __new__(cls, reason: str, /, **values: Value) -> Self:
        fault = super().__new__(cls, REASONS[reason].detail.format_map(values))
        fault.reason, fault.values = reason, values
        return fault
