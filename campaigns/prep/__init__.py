"""The Django admin as a narrator's tool: what every campaign page there is built on."""
