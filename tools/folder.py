"""Finding the unpacked packages that a script reads."""

import argparse
from pathlib import Path


def package_share(description: str | None, *needed: str) -> Path:
    """The `usr/share` of the root that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("root", type=Path, help="where the packages are unpacked; / if installed")
    share: Path = parser.parse_args().root / "usr/share"
    for name in needed:
        if not (share / name).exists():
            parser.error(f"{share / name} is missing")
    return share
