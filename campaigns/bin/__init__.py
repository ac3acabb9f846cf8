"""Deleting for good, slowly: things and campaigns wait 30 days, and an account leaves its seats behind."""
