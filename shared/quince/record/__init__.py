"""What is finished: results, matches, high scores, challenges, puzzle days and statistics."""
