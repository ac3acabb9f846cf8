"""Lines, veils and the pause card. They belong to no game, and nobody is named."""
