"""What is finished, in SQL. Only the archivist writes here, and live play never reads it."""
