"""Fitting the SVMs: on a user's labelled files, or on the public data that the shipped weights come from."""

from fv.tasks.training.files import check_output, file_cases, train
from fv.tasks.training.scores import Score
from fv.tasks.training.shipped import shipped_cases
from fv.tasks.training.trainer import Trainer

__all__ = ["Score", "Trainer", "check_output", "file_cases", "shipped_cases", "train"]
