"""A `Result` as words, terminal text, JSON or a page."""
