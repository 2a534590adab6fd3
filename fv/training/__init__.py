"""Fitting the SVMs: on a user's labelled files, or on the public data that the shipped weights come from."""

from fv.training.files import check_output, file_cases, train
from fv.training.scores import Score
from fv.training.shipped import shipped_cases
from fv.training.trainer import Trainer

__all__ = ["Score", "Trainer", "check_output", "file_cases", "shipped_cases", "train"]
