"""Purrfect Pick."""
