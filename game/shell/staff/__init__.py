"""All of a kiosk that is for its staff: the way in, their page, the doors and the counts."""
