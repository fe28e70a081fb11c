"""HTTP itself: routing, bodies, problems, limits and the gunicorn server."""
