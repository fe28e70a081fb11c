import csv
import io

import pytest

from quince.settings import Settings
from quince_services.lobby.app import create_app
from quince_services.lobby.http.files import CsvFile
from tests.support import file_routes

MIB = 1024 * 1024
AS_GUNICORN = {"wsgi.input_terminated": True}


@pytest.fixture
def client(fake_store):
    app = create_app(Settings.from_env({}), fake_store)
    app.register_blueprint(file_routes.api)
    yield app.test_client()
    app.extensions["quince"].hub.close()


@pytest.mark.parametrize("kind", [None, "text/csv", "application/x-www-form-urlencoded"])
@pytest.mark.parametrize("size", [0, MIB])
def test_an_upload_arrives_whole_up_to_its_own_limit_whatever_its_type(client, kind, size):
    assert client.post("/weigh", data=b"\xff" * size, content_type=kind).json == {"size": size}


@pytest.mark.parametrize("headers", [{}, {"Transfer-Encoding": "chunked"}])
def test_an_upload_past_its_limit_is_told_the_limit(client, headers):
    reply = client.post("/weigh", data=b"a" * (MIB + 1), headers=headers, environ_base=AS_GUNICORN)
    assert (reply.status_code, reply.json["code"]) == (413, "too_large")
    assert "at most 1 MiB" in reply.json["detail"]


def test_an_upload_that_broke_off_is_not_taken_for_the_whole_file(client):
    short = AS_GUNICORN | {"wsgi.input": io.BytesIO(b"abc")}
    reply = client.post("/weigh", data=b"abcdef", environ_overrides=short)
    assert (reply.status_code, reply.json["code"]) == (400, "bad_request")


def test_a_table_is_a_download_in_which_text_stays_text(client):
    reply = client.get("/table.csv")
    assert reply.content_type == "text/csv; charset=utf-8"
    assert "filename*=UTF-8''Gr%C3%B6%C3%9Fe.csv" in reply.headers["Content-Disposition"]
    assert reply.text == '\ufeffplayer,points\r\n"Zoë, ""Z""",-1\r\n\'=1+1,\r\n'


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("name", ["x_=1+1_", 'x_"=1+1"_', "x_ +1_-1_@A1", "_=1", " =1", "x\n=1"])
def test_no_separator_frees_a_formula(separator, name):
    name = name.replace("_", separator)
    text = CsvFile.of("table.csv", [[name, "Ann-Marie", name]]).data.decode("utf-8-sig")
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    assert "Ann-Marie" in text
