"""Purrfect Pick on the table."""
