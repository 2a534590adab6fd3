"""Japanese text as words, dependencies, predicate-argument structures, quantities and dates."""
