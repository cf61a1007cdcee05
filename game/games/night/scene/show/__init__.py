"""This game's acts in the demo, and its plaything."""
