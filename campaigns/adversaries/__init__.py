"""Adversaries, with their stakes, cast, methods and clocks."""
