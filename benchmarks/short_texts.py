"""Test scores on sentences, with and without the encoder, beside an SVM on n-grams."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_union
from sklearn.svm import LinearSVC

from lvq_nb import Corpus, Tagger, fetch_clinc150, label_matrix
from lvq_nb.papers.evidence import summarise

from .accuracy import SEEDS
from .corpora import splits
from .svm import as_lists, assign, best_threshold, f1_scores
from .timing import timed


class NGramSVM:
    """One LinearSVC a label, on word 1-2-grams and character 2-5-grams.

    With one label a text it has its default settings. Otherwise `C`, the class weights and a threshold are
    chosen for micro-F1 on a held-out fifth.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def _svm(self, C: float = 1, class_weight: str | None = None) -> Any:
        return OneVsRestClassifier(
            LinearSVC(C=C, class_weight=class_weight, random_state=self.seed)
        )

    def fit(self, texts: list[str], labels: list[list[str]]) -> Self:
        self.classes = sorted({label for row in labels for label in row})
        self.vectorizer = make_union(
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
        )
        X = self.vectorizer.fit_transform(texts)
        Y = label_matrix(labels, self.classes).toarray()
        setting: tuple = ()
        self.threshold = np.inf  # Only the best label.
        if Y.sum(axis=1).max() > 1:
            held = np.random.default_rng(self.seed).permutation(len(texts)) < len(texts) // 5
            trials = {}
            for setting in product([0.1, 0.3], [None, "balanced"]):
                scores = self._svm(*setting).fit(X[~held], Y[~held]).decision_function(X[held])
                trials[setting] = best_threshold(scores, Y[held] > 0, np.arange(-0.9, 0.9, 0.05))
            setting = max(trials, key=trials.__getitem__)
            self.threshold = trials[setting][1]
        self.svm = self._svm(*setting).fit(X, Y)
        return self

    def decision_function(self, texts: list[str]) -> np.ndarray:
        return self.svm.decision_function(self.vectorizer.transform(texts))

    def predict(self, texts: list[str]) -> list[list[str]]:
        return as_lists(assign(self.decision_function(texts), self.threshold), self.classes)


def ten_a_class(corpus: Corpus, seed: int) -> Corpus:
    shuffled = pd.Series(np.ravel(corpus.labels)).sample(frac=1, random_state=seed)
    return corpus.take(shuffled.groupby(shuffled).head(10).index.tolist())


def out_of_scope_auc(model: Any, in_scope: list[str]) -> float:
    """How well the top probability, or the SVM's top score, tells CLINC150's queries from others."""
    texts = in_scope + fetch_clinc150("test", out_of_scope=True).texts
    scores = getattr(model, "predict_proba", model.decision_function)(texts)
    return roc_auc_score(np.arange(len(texts)) < len(in_scope), scores.max(axis=1))


def models(language: str, seed: int, n_jobs: int | None = None) -> dict[str, Any]:
    found = {"n-gram SVM": NGramSVM(seed), "Tagger()": Tagger(language, n_jobs, seed)}
    if language == "english":
        found["With the encoder"] = Tagger(language, n_jobs, seed, encoder="auto")
    return found


def trials(name: str, train: Corpus, test: Corpus, seed: int) -> Iterator[dict[str, Any]]:
    for method, model in models("chinese" if name == "THUCNews" else "english", seed).items():
        scores = f1_scores(test.labels, model.fit(train.texts, train.labels).predict(test.texts))
        auc = out_of_scope_auc(model, test.texts) if name == "CLINC150" else np.nan
        yield {"corpus": name, "method": method, **scores, "auc": auc}


def run() -> Iterator[dict[str, Any]]:
    runs: list[dict[str, Any]] = []
    for name, train, test in splits("banking77", "CLINC150", "SST-2", "THUCNews", "GoEmotions"):
        for seed in SEEDS:
            runs += trials(name, train, test, seed)
            if name in ("banking77", "CLINC150"):
                runs += trials(f"{name}, 10 a class", ten_a_class(train, seed), test, seed)
    if runs:
        scores = ["micro_f1", "macro_f1", "auc"]
        yield from summarise(pd.DataFrame(runs), ["corpus", "method"], scores).to_dict("records")


def times() -> Iterator[dict[str, Any]]:
    for name, whole, test in splits("banking77"):
        for corpus, train in {name: whole, f"{name}, 10 a class": ten_a_class(whole, 0)}.items():
            for method, model in models("english", 0, n_jobs=1).items():
                yield {
                    "corpus": corpus,
                    "method": method,
                    "seconds_to_train": timed(partial(model.fit, train.texts, train.labels), 3)[0],
                    "seconds_to_tag": timed(partial(model.predict, test.texts), 3)[0],
                }
