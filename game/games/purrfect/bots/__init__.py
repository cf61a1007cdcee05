"""Purrfect Pick bots. They work on a state imagined from one seat's view."""
