"""Putting cases to the rules that the browser client repeats, under Node.js."""

import json
from pathlib import Path

import pytest

from tests.support.node import bundle, require_tools, run

CASES = Path(__file__).parent


@pytest.fixture(scope="session")
def ask_client(tmp_path_factory):
    require_tools()
    alias = f"--alias:virtual:messages={CASES / 'no-messages.js'}"
    script = bundle(CASES / "client.js", tmp_path_factory.mktemp("client"), alias)

    def ask_client(kind, cases):
        done = run(script, kind, stdin=json.dumps(cases))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return ask_client
