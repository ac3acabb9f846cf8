"""The one write path, and what follows from it: undo, sync, the live stream and jobs."""
