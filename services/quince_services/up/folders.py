"""The folders that Quince makes inside its data folder."""

from pathlib import Path


def private_folder(folder: Path) -> Path:
    """Make it, or take it back, for its owner alone.

    The data folder itself keeps the mode that it came with: it may hold other people's things.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    return folder
