"""Heroine's rules, as a state machine on frozen values. Begin with `play.py`."""
