"""How a campaign of 200 sessions compares with one of 20."""
