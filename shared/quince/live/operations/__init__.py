"""Running a server: its timers, its health, its metrics, its capacity and the operator's search."""
