"""Finding whatever a viewer may read."""
