"""The campaign at a glance, session by session, and the history of any one person or item."""
