"""Boards that hold given words.

The words are packed first, and dice fill the other cells. If no filling clears the word floor, the
board gives up a word at a time, down to the longest.
"""

import logging
from collections.abc import Sequence
from itertools import islice
from time import thread_time

from quince.lexicon.language import Language
from quince.lexicon.search.made_to_order import BATCH, Band, Boards, Workshop
from quince.lexicon.search.packing import Layout, Packer, tiles_of, worth
from quince.lexicon.solver import Solver
from quince.rules.board import Board
from quince.rules.ruleset import WORD_FLOOR, Rules

log = logging.getLogger(__name__)

ROUNDS = 1500
PATIENCE, LAST_PATIENCE = 8, 60
"""Batches without a better board, before a word is given up and before the search is."""
PACK_SECONDS, FILL_SECONDS, LAST_SECONDS = 0.45, 0.65, 0.8
"""When each stage ends at the latest, in processor time since the deal began."""


def board_with_words(
    solver: Solver,
    language: Language,
    rules: Rules,
    words: Sequence[str],
    seed: int,
    spare: Sequence[str],
) -> Board:
    started, shop = thread_time(), Workshop(solver, language, rules, seed)
    wanted = list(dict.fromkeys(tuple(shop.spell(word)) for word in words))
    longest = max(wanted, key=len)
    if len(longest) > rules.size**2:
        word = "".join(shop.faces[face] for face in longest)
        raise ValueError(f"{word!r} does not fit a board of size {rules.size}.")
    alone = [{longest: tuple(tour[: len(longest)])} for tour in islice(shop.tours(), BATCH)]

    packer, layouts = Packer(rules.size, rules.wrap, seed), []
    for layout in islice(packer.layouts(alone[0], wanted), ROUNDS):
        layouts.append(layout)
        complete = len(layout) == len(wanted) and len(layouts) >= BATCH
        if complete or thread_time() - started > PACK_SECONDS:
            break
    layouts = list({frozenset(each.items()): each for each in layouts}.values())
    layouts.sort(key=lambda each: (len(each), worth(each)), reverse=True)
    layouts[0] = packer.add(layouts[0], [tuple(shop.spell(word)) for word in spare])

    tried = []
    for count in range(len(layouts[0]), 0, -1):
        some = [dict(islice(each.items(), count)) for each in layouts[:BATCH] if len(each) >= count]
        if count > 1:
            tried.append(_filled(shop, some, PATIENCE, started + FILL_SECONDS))
        else:
            tried.append(_filled(shop, alone, LAST_PATIENCE, started + LAST_SECONDS))
        if tried[-1].counts[0] >= WORD_FLOOR:
            return shop.board(tried[-1])
    log.warning(
        "No board of size %d in %r had both the words to plant and %d common words of %d letters"
        " or more. Dealt the best, which has %d.",
        rules.size,
        language.id,
        WORD_FLOOR,
        rules.min_length,
        tried[0].counts[0],
    )
    return shop.board(tried[0])


def _filled(shop: Workshop, layouts: Sequence[Layout], patience: int, until: float) -> Boards:
    """The best boards on these layouts. The other cells are rolled until one clears the floor."""
    band, stalled = Band(WORD_FLOOR), 0
    best = shop.nearest(shop.rolled_around([tiles_of(each) for each in layouts]), band)
    while best.counts[0] < WORD_FLOOR and stalled < patience and thread_time() < until:
        most, best = best.counts[0], shop.nearest(Boards.join(best, shop.changed(best)), band)
        stalled = 0 if best.counts[0] > most else stalled + 1
    return best
