"""How Fablekeep speaks REST: pydantic in and out, problems for errors, cursors for lists."""
