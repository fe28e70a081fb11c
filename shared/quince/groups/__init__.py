"""Groups that last, their members, and the contests on their calendars."""
