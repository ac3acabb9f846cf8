"""Forms for the catalog's entries, made from their schemas, so that a new field or section needs no form."""
