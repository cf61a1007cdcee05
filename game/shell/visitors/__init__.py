"""What a kiosk asks of its visitors, and what it shows them at the end."""
