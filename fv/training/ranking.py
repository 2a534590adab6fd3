"""The reranker's weights."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from fv.entailment.svm import Vector
from fv.tasks.rows import Row
from fv.training.cases import is_gold
from fv.validation.gathering import Gathered
from fv.validation.retrieval import RANKING_FEATURES, ranking_features
from fv.validation.wording import Wording

_PENALTY = 0.05


def fit_ranking(examples: Iterable[tuple[Row, Gathered]]) -> dict[str, float]:
    """Make it most likely, under a softmax over a claim's hits, that a gold sentence is drawn."""
    lists = []
    for row, gathered in examples:
        hits = [hit for hit, _ in gathered.ranked]
        gold = np.array([is_gold(hit, row) for hit in hits])
        if gold.any():
            lists.append((ranking_features(Wording(gathered.assertion.text, gathered.lexicon), hits), gold))

    def loss(weights: Vector) -> tuple[float, Vector]:
        total, gradient = _PENALTY * float(weights @ weights), 2 * _PENALTY * weights
        for features, gold in lists:
            scores = features @ weights
            total += logsumexp(scores) - logsumexp(scores[gold])
            gradient += softmax(scores) @ features - softmax(scores[gold]) @ features[gold]
        return total, gradient

    fitted = minimize(loss, np.zeros(len(RANKING_FEATURES)), jac=True, method="L-BFGS-B").x
    return dict(zip(RANKING_FEATURES, fitted.round(1).tolist(), strict=True))
