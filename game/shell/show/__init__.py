"""The show that plays while nobody does."""
