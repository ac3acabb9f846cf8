"""Backups of the whole site: its database, its pictures and its secret key."""
