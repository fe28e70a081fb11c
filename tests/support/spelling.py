"""Lists of twenty words such as a teacher sets, already folded."""

from quince.rules.board import Board
from quince.rules.paths import PathFinder

_LISTS = {
    "short": "because friend people school could would again every great break steak pretty"
    " after class grass plant water money busy half",
    "middle": "answer believe bicycle breathe calendar century certain circle decide describe"
    " early enough February guard height island library minute question straight",
    "long": "accommodate necessary rhythm embarrass conscience definite environment government"
    " immediately language mischievous neighbour occur parliament privilege queue restaurant"
    " separate twelfth vegetable",
    "German": "fahrrad fruehling geburtstag vielleicht ploetzlich strasse schluessel wohnung"
    " zwiebel maedchen naemlich bisschen spazieren gefaehrlich quelle zeugnis urlaub verkehr"
    " theater wichtig",
}
SPELLING_LISTS = {name: text.lower().split() for name, text in _LISTS.items()}


def words_on(board: Board, words: list[str]) -> list[str]:
    return [word for word in words if PathFinder(board).find(word)]
