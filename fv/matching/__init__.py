"""One alignment of a claim with a passage, and the matchers that read it."""
