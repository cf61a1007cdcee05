"""Where pieces rest, and how they get there."""
