"""The package's metadata declares the terms of all that it holds."""

from pathlib import Path

from tests.compat import PROJECT

ROOT = Path(__file__).parents[2]
TERMS = {
    "LICENSE.frequencies": {"CC-BY-SA-4.0"},
    "de/LICENSE": {"CC0-1.0"},
    "en/LICENSE": {"LicenseRef-SCOWL"},
    "en/LICENSE.definitions": {"LicenseRef-WordNet"},
    "es/LICENSE": {"MPL-1.1", "CC0-1.0"},
    "fr/LICENSE": {"MPL-2.0"},
    "nl/LICENSE": {"BSD-3-Clause"},
    "pl/LICENSE": {"CC-BY-4.0"},
    "pt/LICENSE": {"MPL-1.1"},
    "sv/LICENSE": {"LGPL-3.0-only"},
}


def test_every_licence_in_the_package_is_declared():
    held = {file for top in ("shared", "services") for file in (ROOT / top).rglob("LICEN[CS]E*")}
    data = ROOT / "shared/quince/lexicon/data"
    assert held == {data / name for name in TERMS}, "Add it here, and to pyproject.toml."
    assert held <= {file for pattern in PROJECT["license-files"] for file in ROOT.glob(pattern)}
    assert set(PROJECT["license"].split(" AND ")) == {"MIT"}.union(*TERMS.values())
