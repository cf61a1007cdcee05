"""The shelf, and the sheets that lie over any scene."""
