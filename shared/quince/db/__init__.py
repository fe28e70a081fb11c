"""The SQL database: its engine, its migrations, and copying it. The features have the queries."""
