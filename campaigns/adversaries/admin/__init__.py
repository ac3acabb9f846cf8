"""The dossier: an adversary and all that is theirs, on one page of the admin."""
