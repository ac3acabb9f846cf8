"""Choosing the two stats that earn each character experience."""
