"""What can go wrong in the store."""


class StoreError(Exception):
    """The store cannot be used. The message is one line for the operator, with no password."""


class UnavailableError(StoreError):
    """Redis is away, busy or full. Trying again later may work."""


class RefusedError(Exception):
    """The state does not allow this, and nothing was changed. `code` is the API's error code."""

    def __init__(self, code: str, detail: str | None = None, retry_after: int = 1) -> None:
        super().__init__(detail or code)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
