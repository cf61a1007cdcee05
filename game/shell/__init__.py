"""The scene stack, the menus, and a folder for each game."""
