"""Bargains, and the ledger of the deeds that they leave owing."""
