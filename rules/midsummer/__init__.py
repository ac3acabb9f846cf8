"""Midsummer's rules, as pure functions on frozen values."""
