"""The moving examples of the rulebook."""
