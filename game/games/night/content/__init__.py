"""The options, maps and report of Night Sight."""
