"""Purrfect Pick: gather Essentials around the cat, and spend them on Snapshots."""
