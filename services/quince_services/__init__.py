"""The five services, the command line, and the supervisor behind `quince up`."""
