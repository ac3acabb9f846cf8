"""REST and GraphQL, made from the kinds and actions that the subjects declare."""
