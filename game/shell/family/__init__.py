"""The family's players: who sits down, how they are made, and a parent's changes to them."""
