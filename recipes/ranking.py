"""The ranker's weights."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.retrieval.query import Vector
from fv.retrieval.ranker import RANKING_FEATURES, LinearRanker, Ranker, ranking_features
from fv.retrieval.search import Request, retrieve
from fv.tasks.evaluation import has_gold_evidence
from fv.tasks.rows import Row
from fv.validation.index import Index

_PENALTY = 0.05


def fit_ranker(rows: Sequence[Row], indexes: Iterable[Index], present: Ranker) -> LinearRanker:
    """Make it most likely, under a softmax over the hits that `present` gathers, to draw a gold one."""
    lists = []
    for index in indexes:
        with index.snapshot() as snapshot:
            found = retrieve([Request(normalize(row.t2)) for row in rows], snapshot, Lexicon.open(), present)
        for row, retrieval in zip(rows, found, strict=True):
            hits = [hit for hit, _ in retrieval.ranked]
            gold = np.array([has_gold_evidence(row.evidence, [hit.text]) for hit in hits])
            if gold.any():
                lists.append((ranking_features(retrieval.terms, hits), gold))

    def loss(weights: Vector) -> tuple[float, Vector]:
        total, gradient = _PENALTY * float(weights @ weights), 2 * _PENALTY * weights
        for features, gold in lists:
            scores = features @ weights
            total += logsumexp(scores) - logsumexp(scores[gold])
            gradient += softmax(scores) @ features - softmax(scores[gold]) @ features[gold]
        return total, gradient

    fitted = minimize(loss, np.zeros(len(RANKING_FEATURES)), jac=True, method="L-BFGS-B").x
    return LinearRanker(dict(zip(RANKING_FEATURES, fitted.round(1).tolist(), strict=True)))
