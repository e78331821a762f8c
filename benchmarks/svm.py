"""The SVMs that every accuracy claim is measured against, and the scores that we compare."""

import re
import warnings
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any, Self

import numpy as np
import Stemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

from lvq_nb import ASBC, average_scores, label_matrix
from lvq_nb.metrics import count_outcomes

# One against all warns of each label that a split leaves without examples.
warnings.filterwarnings("ignore", "Label .* is present in all training examples")
warnings.filterwarnings("ignore", "Liblinear failed to converge")
_STEMMER = Stemmer.Stemmer("english")


def stems(text: str) -> list[str]:
    words = re.findall(r"\b\w\w+\b", text.lower())
    return _STEMMER.stemWords([word for word in words if word not in ENGLISH_STOP_WORDS])


def f1_scores(true: Sequence[Iterable[str]], assigned: Sequence[Iterable[str]]) -> dict[str, float]:
    """Micro-F1, and macro-F1 over the labels in the test set. Unseen labels count as misses."""
    names = sorted({label for row in [*true, *assigned] for label in row})
    Y = label_matrix(true, names)
    tags = label_matrix(assigned, names)
    macro = average_scores(Y, tags, "category", np.flatnonzero(Y.sum(axis=0)))
    return {"micro_f1": average_scores(Y, tags).f1, "macro_f1": macro.f1}


def assign(scores: np.ndarray, threshold: float) -> np.ndarray:
    """The labels above a threshold, and always the best one."""
    assigned = scores > threshold
    assigned[np.arange(len(scores)), scores.argmax(axis=1)] = True
    return assigned


def best_threshold(
    scores: np.ndarray, Y: np.ndarray, thresholds: Iterable[float]
) -> tuple[float, float]:
    """The best micro-F1 and its threshold."""
    return max((count_outcomes(Y, assign(scores, t)).total().scores().f1, t) for t in thresholds)


def as_lists(assigned: np.ndarray, classes: Sequence[str]) -> list[list[str]]:
    return [[classes[column] for column in np.flatnonzero(row)] for row in assigned]


def fair_svm(X: Any, Y: Any, seed: int) -> ASBC:
    """LinearSVC in the place of the margin rule, with every addition that the default method has.

    `C` is chosen for micro-F1 on a held-out fifth.
    """

    def method(C: float) -> ASBC:
        additions = dict.fromkeys(["refit", "thresholds", "relevance", "smoothing"], True)
        svm = LinearSVC(C=C, class_weight="balanced")
        return ASBC([svm], **additions, n_jobs=-1, random_state=seed)

    def held_out_f1(C: float) -> float:
        return average_scores(Y[held], method(C).fit(X[rest], Y[rest]).predict(X[held])).f1

    held, rest = np.split(np.random.default_rng(seed).permutation(X.shape[0]), [X.shape[0] // 5])
    return method(max([0.1, 0.3, 1, 3], key=held_out_f1)).fit(X, Y)


class TunedSVM:
    """TF-IDF and one LinearSVC a label, tuned for micro-F1 on a held-out fifth and then refitted."""

    def __init__(self, seed: int = 0, threshold_only: bool = False) -> None:
        self.seed = seed
        self.grid = (
            [(1, None)] if threshold_only else list(product([0.3, 1, 3], [None, "balanced"]))
        )

    def _svm(self, C: float, class_weight: str | None) -> Any:
        return OneVsRestClassifier(
            LinearSVC(C=C, class_weight=class_weight, random_state=self.seed)
        )

    def fit(self, texts: list[str], labels: list[list[str]]) -> Self:
        self.classes = sorted({label for row in labels for label in row})
        self.vectorizer = TfidfVectorizer(analyzer=stems, min_df=2, sublinear_tf=True)
        X = self.vectorizer.fit_transform(texts)
        Y = label_matrix(labels, self.classes).toarray()
        held = np.random.default_rng(self.seed).permutation(len(texts)) < len(texts) // 5
        trials = {}
        for setting in self.grid:
            scores = self._svm(*setting).fit(X[~held], Y[~held]).decision_function(X[held])
            scores[:, ~Y[~held].any(axis=0)] = -np.inf  # scikit-learn gives an untrained label 0.
            trials[setting] = best_threshold(scores, Y[held] > 0, np.arange(-0.9, 0.5, 0.05))
        setting = max(trials, key=trials.__getitem__)
        self.svm = self._svm(*setting).fit(X, Y)
        self.threshold = trials[setting][1]
        return self

    def predict(self, texts: list[str]) -> list[list[str]]:
        scores = self.svm.decision_function(self.vectorizer.transform(texts))
        return as_lists(assign(scores, self.threshold), self.classes)
