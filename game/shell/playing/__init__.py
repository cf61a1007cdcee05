"""What every game shares while a match is on the table."""
