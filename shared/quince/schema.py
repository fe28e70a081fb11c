"""Every feature's tables, for what handles the database as a whole."""

import quince.groups.tables
import quince.moderation.tables
import quince.people.tables
import quince.record.tables  # noqa: F401
from quince.db.tables import metadata

__all__ = ["metadata"]
