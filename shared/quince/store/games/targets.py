"""The common words of a game that has a goal or hints, as its round keeps them."""

from quince.lexicon.language import Language
from quince.pacing import paced
from quince.rules.puzzles import Hint, Targets
from quince.store.games.scripts import StoredRound
from quince.store.rounds.records import Deal, dump_path


def of_deal(deal: Deal, language: Language) -> Targets:
    """Shortest first, then by path: the order of hints must say nothing of the alphabet."""
    unseen = language.rude if deal.rules.family_safe else ()
    common = [each for each in deal.solution.values() if each.common and each.word not in unseen]
    return {it.word: it.path for it in sorted(common, key=lambda it: (len(it.word), it.path))}


def fields_for(deal: Deal, language: Language) -> dict[str, str]:
    targets = of_deal(deal, language)
    return {
        "tiles": " ".join(language.board(deal.board.tiles).tiles),
        "targets": " ".join(f"{word}:{dump_path(path)}" for word, path in paced(targets.items())),
        **({"goal": "1"} if deal.rules.goal == "common" else {}),
    }


def load(round_: StoredRound) -> Targets:
    pairs = (each.split(":") for each in (round_.targets or "").split())
    return {word: tuple(map(int, path.split(","))) for word, path in paced(pairs)}


def load_hint(stored: str, round_: StoredRound, targets: Targets) -> Hint:
    word, revealed = stored.split(":")
    return Hint.of(word, targets[word], (round_.tiles or "").split(), int(revealed))
