"""Japanese fact validation.

>>> index = fv.Index("books.index")
>>> index.add("textbook.pdf")
>>> fv.Validator(index).check("金閣は足利義満が建てた。").verdict
<Verdict.SUPPORTED: 'supported'>
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fv.errors import FvError, IndexAccessError, InputError, LlmError, ModelError
from fv.result import Decider, Evidence, Link, Reason, ReasonKind, Relation, Result, Status, Verdict
from fv.settings import Engine, example_dir

if TYPE_CHECKING:
    from fv.corpus.checkable import Skip
    from fv.training import train
    from fv.validation.index import Index
    from fv.validation.review import Review, ReviewedSentence
    from fv.validation.validator import Claim, Validator

__all__ = [
    "Claim",
    "Decider",
    "Engine",
    "Evidence",
    "FvError",
    "Index",
    "IndexAccessError",
    "InputError",
    "Link",
    "LlmError",
    "ModelError",
    "Reason",
    "ReasonKind",
    "Relation",
    "Result",
    "Review",
    "ReviewedSentence",
    "Skip",
    "Status",
    "Validator",
    "Verdict",
    "example_dir",
    "train",
]

# Imported on first use, so that `fv --help` does not wait for the analysers.
_LAZY = {
    "Claim": "fv.validation.validator",
    "Index": "fv.validation.index",
    "Review": "fv.validation.review",
    "ReviewedSentence": "fv.validation.review",
    "Skip": "fv.corpus.checkable",
    "Validator": "fv.validation.validator",
    "train": "fv.training",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'fv' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
