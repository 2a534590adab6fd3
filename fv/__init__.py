"""Japanese fact validation."""
