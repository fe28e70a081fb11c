"""The one way in which `quince up` gives up."""


class UpError(Exception):
    """Quince cannot start. The message is one line that says why, and what to do."""
