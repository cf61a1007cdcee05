"""The rules of both games, as pure functions: no display, no files, no clock."""
