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
    "scope_needed": Reason("forbidden", "This needs a token with the scope `{scope}`."),
    "session_needed": Reason("forbidden", "No token with scopes may do this. Sign in instead."),
    "too_many_tokens": Reason("rate_limited", "You have {most} tokens. End one first.", 60),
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
    "round_not_kept": Reason("not_found", "The server has no results of that round."),
    "not_questionable": Reason(
        "not_found", "That word is not one of this round's questionable words."
    ),
    "not_entered": Reason("not_found", "Nobody entered that word in this round."),
    "no_such_match": Reason("not_found", "This channel has no such match."),
    "no_such_code": Reason("not_found", "No channel has that code. One lasts two hours."),
    "file_damaged": Reason(
        "invalid",
        "It is damaged, too large or of an unknown kind. Save it as text, .xlsx, .docx or PDF.",
    ),
    "file_locked": Reason("invalid", "It is locked with a password. Save a copy without one."),
    "file_without_text": Reason(
        "invalid", "It holds no text. A scan or a photo cannot be read, so type the words."
    ),
    "not_seated": Reason("not_found", "That player has no seat here."),
    "house_player": Reason("not_found", "That is a house player. Change `house_players` instead."),
    "never_seated": Reason("not_found", "That player has never had a seat here."),
    "no_such_challenge": Reason("not_found", "There is no such challenge."),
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
    "name_reserved": Reason(
        "invalid", "Could be taken for someone who runs this server. Choose another name."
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
    "solo_only": Reason(
        "invalid",
        "Only a solo game can have a goal or hints. A channel can have the goal `common`, with"
        " `shared_words: first`.",
    ),
    "first_needs_channel": Reason(
        "invalid", "A word can go to its first finder only in a channel, where all play at once."
    ),
    "first_needs_rules": Reason(
        "invalid",
        "`shared_words: first` needs `unknown_words: reject`, no `deletable` and no `table_size`.",
    ),
    "puzzle_has_fixed_rules": Reason(
        "invalid", "A day's puzzle takes the `puzzle` preset, with its rules as they are."
    ),
    "no_such_day": Reason("invalid", "There is a puzzle for each day from {first} to {last}."),
    "nothing_to_find": Reason("invalid", "This board holds no common word, so it has no goal."),
    "needs_focus_words": Reason("invalid", "The goal `focus` needs at least one focus word."),
    "board_in_play": Reason(
        "invalid", "This board is too like one that a channel of yours is playing. Wait for it."
    ),
    "no_hints": Reason("forbidden", "This game's rules give no hints."),
    "nothing_left": Reason("forbidden", "Every word that there was to find has been found."),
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
    "time_in_past": Reason("invalid", "That time has passed. Choose a later one."),
    "time_too_far": Reason("invalid", "Must be at most {days} days from now."),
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
    "too_many_seats": Reason(
        "channel_full", "One address may hold {most} seats here. Make a channel of your own."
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
        "Your address has used its whole quota of storage. End games or close channels.",
        15,
    ),
    "player_over_share": Reason(
        "rate_limited",
        "You have used your whole quota of storage. End games or close channels.",
        15,
    ),
    "channel_over_share": Reason(
        "rate_limited",
        "Whoever made this channel has used their whole quota of storage, so it starts no round.",
        60,
    ),
    "too_much_archived": Reason(
        "rate_limited", "You, or your address, have played more than the archive takes in a day."
    ),
    "report_too_large": Reason(
        "invalid", "These rounds hold over {most} MB of results. Ask for one match."
    ),
    "archive_away": Reason(
        "unavailable", "The database is out of reach just now. Play goes on.", 5
    ),
    "wrong_archive": Reason(
        "unavailable",
        "This lobby is not connected to the server's archive. Its operator should check"
        " QUINCE_DATABASE_URL.",
        60,
    ),
    "old_archive": Reason(
        "unavailable",
        "The server's database is an old copy, and lacks what was played since. Its operator should"
        " see `quince status`.",
        60,
    ),
    "managed_player": Reason(
        "forbidden", "A player who signs in by a card cannot do this. Ask your group's owner."
    ),
    "wrong_card": Reason("unauthorized", "That card is wrong, or has been replaced."),
    "not_an_owner": Reason("forbidden", "Only an owner of the group may do this."),
    "needs_account": Reason("forbidden", "An owner of a class needs an account. Make one first."),
    "not_managed": Reason("forbidden", "That member has no card: they came by invitation."),
    "wrong_invitation": Reason("not_found", "That invitation is wrong, or has been replaced."),
    "no_such_member": Reason("not_found", "That player is not in this group."),
    "no_such_group": Reason("invalid", "You own no such group."),
    "no_such_zone": Reason("invalid", "Not a time zone. Write it like Europe/Berlin."),
    "cannot_own": Reason(
        "invalid", "A player with a card cannot be an owner, nor can a guest own a class."
    ),
    "last_owner": Reason(
        "last_owner", "You are the last owner of {group}. Make another, or delete the group."
    ),
    "group_full": Reason("group_full", "A group has at most {most} members."),
    "too_many_groups": Reason("rate_limited", "You are in {most} groups. Leave one first.", 60),
    "too_many_contests": Reason(
        "rate_limited", "This group has {most} contests that have not closed. Delete one first.", 60
    ),
    "due_before_opening": Reason("invalid", "Must be later than `opens_at`."),
    "opens_before_last": Reason("invalid", "Must be after the occurrence before this one opens."),
    "no_focus_word_on_board": Reason("invalid", "Board {board} holds none of the focus words."),
    "range_backwards": Reason("invalid", "Must not be before `from`."),
    "contest_begun": Reason(
        "invalid",
        "Someone has begun this contest, so only its name, deadline and repeat can change.",
    ),
    "contest_closed": Reason("contest_not_open", "This contest is over."),
    "contest_is_live": Reason(
        "contest_not_open", "This contest is played in its channel. Join that."
    ),
    "contest_not_closed": Reason("results_pending", "This has to wait until the contest closes."),
    "no_such_board": Reason("not_found", "That contest has no such board, or nobody played it."),
    "board_in_contest": Reason(
        "invalid", "This board is too like one in an open contest of yours. Wait until that closes."
    ),
    "bad_invitation": Reason("invitation_needed", "That invitation is wrong, used up or too old."),
    "not_invited": Reason(
        "forbidden", "This is for those whom the server's operator has invited. Ask them."
    ),
    "barred": Reason("forbidden", "An administrator has barred you from public channels."),
    "not_an_admin": Reason("forbidden", "Only an administrator of this server may do this."),
    "is_an_admin": Reason(
        "forbidden", "That player is an administrator. Only the operator's commands do this to one."
    ),
    "standing_channel": Reason("forbidden", "That is a standing channel, and always exists."),
    "no_such_player": Reason("not_found", "There is no such player."),
    "has_no_account": Reason("not_found", "That player has no account."),
    "own_report": Reason("invalid", "You cannot report yourself."),
    "too_many_reports": Reason(
        "rate_limited", "You have {most} open reports. Wait until they have been read.", 3600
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

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Value]]:
        """So that one can be pickled, and come back from a subprocess."""
        return (self.reason,), self.values
