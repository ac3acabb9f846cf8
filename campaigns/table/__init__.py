"""The table itself: who sits at it, its sessions and scenes, and the decisions that are owed."""
