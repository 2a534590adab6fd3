"""Matching of predicate-argument structures."""
