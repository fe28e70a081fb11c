"""Building the minimal word graph: words share their beginnings and their endings.

The graph is one row of two 64-bit numbers for each edge, and row 0 leads to the root.

- `NEXT` has a bit for each letter that may follow, and `WORD_END` if a word ends here.
- `LINK` has, in its low half, the row of the first edge that follows. The others come after it in
  alphabetical order. Its high half is a rank step: the steps along a word add up to the word's
  place in the sorted list. So a word needs no node of its own, and endings stay shared.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import MAX_LETTERS
from quince.lexicon.search.compiled import kernel, run_cached
from quince.lexicon.wordlist import MAX_WORD_LENGTH

NEXT, LINK = 0, 1
WORD_END = 1 << 62
LOW_HALF = (1 << 32) - 1
END_OF_WORD = 255


def encode(words: Sequence[str], alphabet: str) -> bytes:
    """Each letter's place in the sorted alphabet, and `END_OF_WORD` after each word."""
    numbers = {ord(letter): number for number, letter in enumerate(alphabet)}
    return "\n".join([*words, ""]).translate(numbers | {ord("\n"): END_OF_WORD}).encode("latin-1")


def build_graph(words: bytearray, cache_dir: Path) -> NDArray[np.uint64]:
    """The words are as `encode` gives them, sorted and all different."""
    codes = np.frombuffer(words, np.uint8)
    # Room for a graph that shares nothing. Pages that are never written cost no memory.
    rows = np.zeros((len(codes) + MAX_LETTERS, 2), np.int64)
    chain = np.zeros(len(rows), np.int32)
    buckets = np.zeros(1 << words.count(END_OF_WORD).bit_length(), np.int32)
    open_edges = np.zeros((MAX_WORD_LENGTH + 1, MAX_LETTERS, 2), np.int64)
    open_nodes = np.zeros((3, MAX_WORD_LENGTH + 1), np.int64)
    used = run_cached(_minimise, cache_dir, (codes, rows, chain, buckets, open_edges, open_nodes))
    return rows[:used].view(np.uint64)


@kernel
def _minimise(
    codes: Any, rows: Any, chain: Any, buckets: Any, open_edges: Any, open_nodes: Any
) -> int:
    """Daciuk's method for sorted words. Returns how many rows it filled.

    Only the nodes along the last word are open. When the next word leaves one behind, it closes:
    its edges are looked up in a hash table (`buckets` and `chain`), and stored only if new.
    """
    masks, degrees, counts = open_nodes[0], open_nodes[1], open_nodes[2]
    used, depth, start, previous = 1, 0, 0, 0
    while True:
        finished = start == len(codes)
        shared = 0
        while not finished and shared < depth and codes[start + shared] == codes[previous + shared]:
            shared += 1
        while depth > shared or finished:
            edges, degree = open_edges[depth], degrees[depth]
            digest = 0
            for at in range(degree):
                digest = (digest * 31 + edges[at, NEXT] * 7 + edges[at, LINK]) % 2_147_483_629
            bucket = digest & (len(buckets) - 1)
            first = buckets[bucket]
            while first:
                same = first + degree <= used
                for at in range(degree):
                    same &= rows[first + at, NEXT] == edges[at, NEXT]
                    same &= rows[first + at, LINK] == edges[at, LINK]
                if same:
                    break
                first = chain[first]
            if degree and not first:
                first = used
                chain[first], buckets[bucket] = buckets[bucket], first
                for at in range(degree):
                    rows[used, NEXT], rows[used, LINK] = edges[at, NEXT], edges[at, LINK]
                    used += 1
            link = first if degree else 0
            if depth == 0:
                rows[0, NEXT], rows[0, LINK] = masks[0], link
                return used
            depth -= 1
            edge = open_edges[depth, degrees[depth]]
            edge[NEXT], edge[LINK] = masks[depth + 1], counts[depth] << 32 | link
            degrees[depth] += 1
            counts[depth] += counts[depth + 1]
        while codes[start + depth] != END_OF_WORD:
            masks[depth] |= 1 << codes[start + depth]
            depth += 1
            masks[depth] = degrees[depth] = counts[depth] = 0
        masks[depth], counts[depth] = WORD_END, 1
        previous, start = start, start + depth + 1
