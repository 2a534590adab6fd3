"""Work on every core."""
