"""From a parse to predicate-argument (PA) structures. `analysis` is the way in."""
