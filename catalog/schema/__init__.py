"""What a pack may hold, as plain validated values. Nothing here imports Django."""
