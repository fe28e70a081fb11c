"""The Compose file and the Dockerfile, for the tests that stand in for a container engine."""

import re
from pathlib import Path

import yaml

from quince_services.cli import serve

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
WITH_DEFAULTS = re.sub(r"\$\{\w+:-(.*?)\}", r"\1", (ROOT / "docker-compose.yml").read_text())
COMPOSE = yaml.safe_load(WITH_DEFAULTS)
CONTAINERS = COMPOSE["services"]
RESTORE = CONTAINERS.pop("restore")
SERVICES = (*serve.SERVICES, "archivist")
_SECTION = (ROOT / "docs/hosts/operations.md").read_text().partition("### Under Compose")[2]
GUIDE = [line for line in _SECTION.split("```")[1].splitlines()[1:] if line]
"""The guide's commands for a backup and a restore."""
