"""What happened last time, and when the table meets next."""
