"""Entailment between predicate-argument (PA) structures. `matching` is the way in."""
