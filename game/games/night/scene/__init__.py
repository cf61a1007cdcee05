"""Night Sight on the table."""
