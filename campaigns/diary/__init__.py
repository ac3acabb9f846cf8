"""The narrator's diary: who is what to whom, and what is still to be found out."""
