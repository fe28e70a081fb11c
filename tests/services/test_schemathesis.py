"""Requests made up from the contract alone, against real processes."""

import subprocess
import sys

import pytest

from tests.support.contract import CONTRACT_FILE
from tests.support.processes import NO_LIMITS, Stack

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
    "missing_required_header",
    "unsupported_method",
]
CONFIG = """
[parameters]
"path.channel_id" = "{channel}"
"path.game_id" = "{game}"
"path.number" = 1
"query.wait" = 0
"""


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack"), NO_LIMITS) as stack:
        yield stack


def test_nothing_made_from_the_contract_breaks_the_server(live, stack, tmp_path):
    ann = live.player("Ann")
    channel = live.player("Bob").channel(rules={"start_seconds": 0, "round_seconds": 3600})
    ann.join(channel)
    ann.wait_for_event(channel, "round_started")
    game = ann.game(rules={"round_seconds": None, "deletable": True})
    config = CONFIG.format(channel=channel.rpartition("/")[2], game=game.rpartition("/")[2])
    (tmp_path / "schemathesis.toml").write_text(config)
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", CONTRACT_FILE, "--url", stack.url),
            *("--header", f"Authorization: Bearer {ann.token}", "--checks", ",".join(CHECKS)),
            # These would take the token and the seat away from all that follows.
            *("--exclude-operation-id", "delete_me", "--exclude-operation-id", "leave_channel"),
            *("--exclude-operation-id", "end_session"),
            *("--phases", "examples,coverage,fuzzing", "--max-examples", "15", "--seed", "1"),
            *("--generation-database", "none", "--suppress-health-check", "all", "--no-color"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-8000:] + run.stderr
    assert '"level": "error"' not in stack.log("lobby")
