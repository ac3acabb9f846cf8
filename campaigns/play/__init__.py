"""Starting and ending scenes and sessions, which touch every other subject."""
