"""Packs and spreadsheets, in and out. Nothing here knows a campaign."""
