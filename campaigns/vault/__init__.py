"""The book as a zip of Markdown files, which Obsidian opens as a vault."""
