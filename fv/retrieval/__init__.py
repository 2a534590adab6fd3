"""From a claim to the passages that may decide it."""
