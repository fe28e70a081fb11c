"""Where a request comes from, as far as limits go."""

from dataclasses import dataclass
from typing import Self

from quince.store.players.credentials import digest


@dataclass(frozen=True)
class Address:
    household: str
    """What rates are counted for."""
    site: str
    """What storage and streams are counted for. It is stored for long, so it is a digest."""

    @classmethod
    def of(cls, household: str, site: str) -> Self:
        return cls(household, digest(site)[:12])
