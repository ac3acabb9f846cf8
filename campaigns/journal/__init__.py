"""What the table writes down."""
