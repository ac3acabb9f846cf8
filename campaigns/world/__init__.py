"""What the table agrees before it plays: its ground rules, and the shape of its world."""
