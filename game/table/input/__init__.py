"""From devices to gestures."""
