"""A package, so that files which run one after another share a browser."""
