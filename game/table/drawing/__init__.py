"""From looks to pixels: pictures, their caches, the foil, the compositor and the window."""
