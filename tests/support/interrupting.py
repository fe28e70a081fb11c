"""Two requests at once, in an order that the test chooses."""

from quince.server import Server


def interrupt(monkeypatch, world, other_request, owner=Server, step="write"):
    """Have another request run whole, just before the next one takes that step."""
    real = getattr(owner, step)

    def late(*args, **kwargs):
        monkeypatch.setattr(owner, step, real)
        other_request()
        return real(*args, **kwargs)

    world.settle()
    monkeypatch.setattr(owner, step, late)
