"""A typed client for Quince, the open server for Boggle-style word games."""

from quince_client import inputs, models
from quince_client.boards import find_words, fold
from quince_client.client import Client, Seat
from quince_client.errors import ApiError
from quince_client.paging import every

__all__ = ["ApiError", "Client", "Seat", "every", "find_words", "fold", "inputs", "models"]
