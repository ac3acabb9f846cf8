"""What a campaign adds to the catalog for itself."""
