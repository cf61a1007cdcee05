"""The parts of `make_voice.py`."""
