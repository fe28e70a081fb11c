"""Running a server: its name, who is invited, reports, and what administrators do."""
