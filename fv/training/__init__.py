"""Fitting the SVMs on labelled files."""

from fv.training.files import read_datasets, train
from fv.training.scores import Score
from fv.training.trainer import Trainer

__all__ = ["Score", "Trainer", "read_datasets", "train"]
