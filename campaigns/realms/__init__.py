"""The other realms: making them as a group, travelling to them, and the moves that work there."""
