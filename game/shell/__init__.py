"""The scene stack, the menus, the scene that runs any match, and the directors."""
