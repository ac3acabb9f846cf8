"""What every other package stands on: refusals, input and output shapes, and the database's locks."""
