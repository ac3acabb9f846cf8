"""Packs and spreadsheets, into a campaign and out of it."""
