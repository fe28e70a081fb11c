"""List the words that puzzles demand and that nobody has read, the most often demanded first.

Read them, add each to its language's `common.txt` or `rare.txt`, and rebuild the lists.
"""

import argparse
from collections import Counter

from benchmarks.puzzles import demands
from quince.lexicon.folders import folders
from quince.lexicon.shipped import shipped_languages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=shipped_languages())
    parser.add_argument("--puzzles", type=int, default=1000)
    options = parser.parse_args()
    puzzles = demands(shipped_languages()[options.language], options.puzzles)
    demand = Counter(entry.word for puzzle in puzzles for entry in puzzle)
    read = folders()[options.language].listed("common")
    unread = Counter({word: count for word, count in demand.items() if word not in read})
    print(*(word for word, _ in unread.most_common()))
    print(f"{1 - unread.total() / demand.total():.2%} of what these puzzles demand has been read.")


if __name__ == "__main__":
    main()
