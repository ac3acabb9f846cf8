"""A story, retold as a short tale."""
