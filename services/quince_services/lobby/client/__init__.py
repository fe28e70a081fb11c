"""Turning the browser client's files into the replies that the lobby gives."""
