"""Where a channel, a solo game or a round is in its life."""

from enum import StrEnum


class Phase(StrEnum):
    """Of a channel. After the review comes play again, unless a match is finished."""

    IDLE = "idle"
    WAITING = "waiting"
    PLAYING = "playing"
    SCORING = "scoring"
    REVIEW = "review"
    FINISHED = "finished"

    @property
    def has_round(self) -> bool:
        """Whether a round is being played, scored or reviewed."""
        return self in (Phase.PLAYING, Phase.SCORING, Phase.REVIEW)

    @property
    def is_between_rounds(self) -> bool:
        return self in (Phase.WAITING, Phase.REVIEW)


class GameState(StrEnum):
    """The state of a solo game, as its player sees it."""

    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"


class RoundState(StrEnum):
    """The state of a round in any room. Only a solo game's is ever paused."""

    OPEN = "open"
    PAUSED = "paused"
    CLOSED = "closed"
    SCORED = "scored"
    VOIDED = "voided"

    @property
    def game_state(self) -> GameState:
        under_way = {RoundState.OPEN: GameState.PLAYING, RoundState.PAUSED: GameState.PAUSED}
        return under_way.get(self, GameState.FINISHED)
