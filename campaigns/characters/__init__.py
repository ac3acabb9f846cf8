"""Midsummer's people: PCs, NPCs and bands, with their items and conditions."""
