"""What the Quince services have in common: rules, word lists, the store and the jobs."""
