"""Heroine: stories and their casts, played through the engine."""
