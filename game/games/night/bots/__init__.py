"""Night Sight's bots."""
