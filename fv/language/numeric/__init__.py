"""Dates and quantities as intervals, found without a parser. `dates` and `quantities` are the ways in."""
