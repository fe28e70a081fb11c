"""The four services, and the command line that starts them."""

import quince.moved  # noqa: F401  (old import paths)
