"""The campaign gathered into parts and pages, for the printed book and the vault alike."""
