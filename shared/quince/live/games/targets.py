"""The words to find in a game that has a goal or hints, as its round keeps them."""

from quince.lexicon.language import Language
from quince.live.games.scripts import StoredRound
from quince.live.rounds.records import Deal, dump_path
from quince.pacing import paced
from quince.rules.puzzles import Hint, Targets


def of_deal(deal: Deal, language: Language) -> Targets:
    """Shortest first, then by path: the order of hints must say nothing of the alphabet."""
    unseen = language.rude if deal.rules.family_safe else ()
    if deal.rules.goal == "focus":
        wanted = [deal.solution[word] for word in deal.focus]
    else:
        wanted = [each for each in deal.solution.values() if each.common]
    ordered = sorted(wanted, key=lambda it: (len(it.word), it.path))
    return {it.word: it.path for it in ordered if it.word not in unseen}


def fields_for(deal: Deal, language: Language) -> dict[str, str]:
    targets = of_deal(deal, language)
    return {
        "tiles": " ".join(language.board(deal.board.tiles).tiles),
        "targets": " ".join(f"{word}:{dump_path(path)}" for word, path in paced(targets.items())),
        **({"goal": "1"} if deal.rules.goal != "none" else {}),
    }


def load(round_: StoredRound) -> Targets:
    pairs = (each.split(":") for each in (round_.targets or "").split())
    return {word: tuple(map(int, path.split(","))) for word, path in paced(pairs)}


def load_hint(stored: str, round_: StoredRound, targets: Targets) -> Hint:
    word, revealed = stored.split(":")
    return Hint.of(word, targets[word], (round_.tiles or "").split(), int(revealed))
