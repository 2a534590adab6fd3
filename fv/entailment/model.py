"""The fitted weights of every engine, and the file that holds them."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

import numpy as np

from fv.entailment import migration
from fv.entailment.svm import Calibration, Svm
from fv.errors import ModelError
from fv.language.words import words
from fv.matching.findings import Kind
from fv.retrieval.ranker import RANKING_FEATURES, LinearRanker
from fv.settings import setting

FORMAT = 2
SHIPPED = Path(__file__).parent / "data" / "model.json"
UNTUNED = migration.READER  # the reader with no adapter

_PROSE = 11  # different content words; chosen on training pairs


class Scope(StrEnum):
    """In a simple sentence each word counts, while prose is reworded freely, so each has its own SVMs."""

    PAIRS = "pairs"
    PASSAGES = "passages"


def scope_of_pair(text: str, claim: str) -> Scope:
    both = (*words(text), *words(claim))
    content = {word.term for word in both if word.term and word.pos[1] != "数詞"}
    is_prose = any(word.pos[1] == "固有名詞" for word in both) or len(content) >= 2 * _PROSE
    return Scope.PASSAGES if is_prose and len(content) >= _PROSE else Scope.PAIRS


@dataclass(frozen=True)
class Classifier:
    svm: Svm
    calibration: Calibration
    # On held-out training claims, this calls a third fewer true ones false than 0.5, for 0.01 of accuracy.
    contradicts_from: float = 0.65

    def to_json(self) -> dict[str, Any]:
        calibration = self.calibration.weights.round(5).tolist()
        return {
            "svm": self.svm.to_json(),
            "calibration": calibration,
            "contradicts_from": self.contradicts_from,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        svm, calibration = Svm.from_json(stored["svm"]), np.array(stored["calibration"], dtype=float)
        if unknown := set(svm.names) - set(Kind):
            raise ModelError(f"the model uses the feature {min(unknown)}, which this fv does not have")
        return cls(svm, Calibration(calibration.reshape(2, 4)), float(stored["contradicts_from"]))


@dataclass(frozen=True)
class Weights:
    """The engines of one scope. Weights fitted without the reader have no `full`."""

    kyoto: Classifier
    subsumption: float  # the Shibaura paper's threshold
    symbolic: Classifier
    full: Classifier | None = None

    def to_json(self) -> dict[str, Any]:
        parts = {"kyoto": self.kyoto, "symbolic": self.symbolic, "full": self.full}
        stored = {name: part.to_json() for name, part in parts.items() if part}
        return {"subsumption": self.subsumption} | stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        kyoto, symbolic = (Classifier.from_json(stored[name]) for name in ("kyoto", "symbolic"))
        full = Classifier.from_json(stored["full"]) if "full" in stored else None
        return cls(kyoto, float(stored["subsumption"]), symbolic, full)


@dataclass(frozen=True)
class Model:
    scopes: dict[Scope, Weights]
    ranker: LinearRanker
    reader: str  # the signature of the reader that `full` was fitted with

    @classmethod
    def load(cls, path: str | Path | None = None) -> Self:
        """None stands for the `model` setting, or else the shipped weights."""
        path = Path(path or setting("model") or SHIPPED)
        try:
            stored = json.loads(path.read_bytes())
            stored = migration.from_format_1(stored) if stored["format"] == 1 else stored
            if stored["format"] != FORMAT:
                raise ModelError(f"the model has format {stored['format']}; this fv reads {FORMAT}")
            if stored["ranker"]["name"] != "linear" or not stored["reader"].startswith("mdeberta-"):
                raise ModelError("the model was fitted with a ranker or reader that this fv does not have")
            ranker = LinearRanker(
                {name: float(stored["ranker"]["weights"][name]) for name in RANKING_FEATURES}
            )
            model = cls(
                {scope: Weights.from_json(stored[scope]) for scope in Scope}, ranker, stored["reader"]
            )
            model._text()  # which refuses NaN and infinity
            return model
        except ModelError as error:
            raise ModelError(f"{path}: {error}") from None
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ModelError(f"{path}: damaged, or not a model written by `fv train`") from None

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
        ranker = {"name": "linear", "weights": dict(self.ranker.weights)}
        return (
            json.dumps({"format": FORMAT, "reader": self.reader, "ranker": ranker} | scopes, allow_nan=False)
            + "\n"
        )
