"""The fitted weights of every engine, and the file that holds them."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

import numpy as np

from fv.entailment.svm import Calibration, Linear
from fv.errors import ModelError
from fv.settings import setting

FORMAT = 1
SHIPPED = Path(__file__).parent / "data" / "model.json"


class Scope(StrEnum):
    """A text that was given is about its claim. One that was found may not be, so each has its own SVMs."""

    PAIRS = "pairs"
    PASSAGES = "passages"


@dataclass(frozen=True)
class Classifier:
    svm: Linear
    calibration: Calibration

    def to_json(self) -> dict[str, Any]:
        return {"svm": self.svm.to_json(), "calibration": self.calibration.weights.round(5).tolist()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(Linear.from_json(stored["svm"]), Calibration(np.array(stored["calibration"], dtype=float)))


@dataclass(frozen=True)
class Weights:
    """The engines of one scope. Weights fitted without the reader have no `full` and no `head`."""

    kyoto: Classifier
    subsumption: float  # the Shibaura paper's threshold
    symbolic: Classifier
    full: Classifier | None = None
    head: Linear | None = None  # over the reader's pooled vector

    def to_json(self) -> dict[str, Any]:
        parts = {"kyoto": self.kyoto, "symbolic": self.symbolic, "full": self.full, "head": self.head}
        stored = {name: part.to_json() for name, part in parts.items() if part}
        return {"subsumption": self.subsumption} | stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        kyoto, symbolic = (Classifier.from_json(stored[name]) for name in ("kyoto", "symbolic"))
        if "full" not in stored:
            return cls(kyoto, float(stored["subsumption"]), symbolic)
        full, head = Classifier.from_json(stored["full"]), Linear.from_json(stored["head"])
        return cls(kyoto, float(stored["subsumption"]), symbolic, full, head)


@dataclass(frozen=True)
class Model:
    scopes: dict[Scope, Weights]
    ranking: dict[str, float]  # the reranker's weight for each of its features

    @classmethod
    def load(cls, path: str | Path | None = None) -> Self:
        """None stands for the `model` setting, or else the shipped weights."""
        path = Path(path or setting("model") or SHIPPED)
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] != FORMAT:
                raise ModelError(f"{path}: the model has format {stored['format']}; this fv reads {FORMAT}")
            scopes = {scope: Weights.from_json(stored[scope]) for scope in Scope}
            return cls(scopes, {name: float(weight) for name, weight in stored["ranking"].items()})
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ModelError(f"{path}: not a model written by `fv train`") from None

    def save(self, path: Path) -> None:
        """The file is replaced whole, so that an interrupted write leaves the earlier model."""
        partial = path.with_name(f"{path.name}.partial")
        partial.write_text(self._text(), encoding="utf-8")
        partial.replace(path)

    @property
    def signature(self) -> str:
        return hashlib.sha256(self._text().encode()).hexdigest()[:12]

    def _text(self) -> str:
        scopes = {str(scope): weights.to_json() for scope, weights in self.scopes.items()}
        return json.dumps({"format": FORMAT, "ranking": self.ranking} | scopes) + "\n"
