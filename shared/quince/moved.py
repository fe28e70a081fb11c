"""Where the modules of earlier releases went, so that their old paths still import."""

from quince.old_paths import Moved

MOVED = {
    "quince.lexicon.alphabets": Moved("quince.lexicon.importing.alphabets"),
    "quince.lexicon.boardfile": Moved("quince.lexicon.search.boardfile"),
    "quince.lexicon.compiled": Moved("quince.lexicon.search.compiled"),
    "quince.lexicon.crowded": Moved("quince.lexicon.search.crowded"),
    "quince.lexicon.graph": Moved("quince.lexicon.search.graph"),
    "quince.lexicon.importing": Moved("quince.lexicon.importing.new_language"),
    "quince.lexicon.index": Moved("quince.lexicon.search.index"),
    "quince.lexicon.legacy": Moved("quince.lexicon.importing.encodings"),
    "quince.lexicon.making_dice": Moved("quince.lexicon.importing.making_dice"),
    "quince.lexicon.ordered": Moved("quince.lexicon.search.made_to_order"),
    "quince.lexicon.search": Moved("quince.lexicon.search.kernels"),
    "quince.lexicon.shapes": Moved("quince.lexicon.importing.shapes"),
    "quince.lexicon.tables": Moved("quince.lexicon.importing.tables"),
    "quince.lexicon.textfile": Moved("quince.lexicon.importing.textfile"),
}
