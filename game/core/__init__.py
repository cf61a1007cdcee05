"""What every game and every layer shares: no display, no files, no clock."""
