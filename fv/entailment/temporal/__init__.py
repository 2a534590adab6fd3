"""Entailment between dates, quantities and orders of events. `matching` is the way in."""
