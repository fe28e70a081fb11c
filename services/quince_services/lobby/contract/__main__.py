"""`python -m quince_services.lobby.contract FILE` writes the contract."""

import sys
from pathlib import Path

from quince_services.lobby.contract import render

Path(sys.argv[1]).write_text(render(), encoding="utf-8")
