"""What both games share while a match is on the table."""
