"""The options, maps, decks and report of Purrfect Pick."""
