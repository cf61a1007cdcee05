"""Night Sight."""
