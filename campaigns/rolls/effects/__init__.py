"""What each effect does to the campaign."""
