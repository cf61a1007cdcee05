"""What leads from scene to scene: a family's home, tutorials, the demo and the kiosk."""
