"""What players read: the catalogue of messages, and their lettering. It knows no game."""
