"""Reads Tiled maps, and a family's own files, into plain values."""
