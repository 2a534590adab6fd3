"""Files of claims and pairs: running them, scoring the runs and training on them."""
