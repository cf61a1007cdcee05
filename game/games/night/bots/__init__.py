"""A seat's view, its past events and its legal commands in; one command out."""
