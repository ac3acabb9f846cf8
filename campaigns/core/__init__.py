"""Campaigns and seats, the base of every row, and who may see it."""
