"""GiNZA, run with NumPy alone."""

from fv.language.ginza.pipeline import Ginza

__all__ = ["Ginza"]
