"""QR codes, so that a client can show a link to a phone with no library of its own."""

from typing import Any

import segno
from marshmallow import Schema, fields, validate

from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas import fields as f

api = Blueprint("QR codes", __name__, description="For invitations.")


class NewQrCodeSchema(Schema):
    text = fields.String(
        required=True,
        validate=[validate.Length(1, 200), validate.Regexp(r"[ -~]*\Z", error="Must be ASCII.")],
        metadata=f.about("A link.", "http://192.168.1.20:8000/", pattern="^[ -~]*$"),
    )


class QrCodeSchema(f.Reply):
    rows = f.texts("1 is dark. Draw it with a light margin four squares wide.", ["1111111010"])


@api.endpoint(
    "POST /v1/qr-codes",
    Access.PLAYER,
    Quota.NONE,
    body=NewQrCodeSchema,
    reply=QrCodeSchema,
    scopes="read play host",
)
def make_qr_code(me: object, body: dict[str, Any]) -> dict[str, list[str]]:
    """Make a QR code

    Nothing is kept. It is a POST because a link may be a secret, and proxies log addresses.
    """
    # Trying all eight masks would hold this worker up for most of the time that this takes.
    code = segno.make_qr(body["text"], error="m", mask=2)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}
