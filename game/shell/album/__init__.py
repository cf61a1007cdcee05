"""The family's albums: books of the photos and toys that each player has found."""
