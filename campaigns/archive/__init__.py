"""A whole campaign as one zip: writing it, and founding a new campaign from it."""
