"""The options, maps and decks of Purrfect Pick."""
