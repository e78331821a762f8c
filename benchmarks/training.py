"""Training beside the peers, with F1 next to each time."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from sklearn.model_selection import ParameterGrid

from lvq_nb import ASBC, Corpus, Tagger, TextVectorizer

from .corpora import splits
from .generated import generate
from .peers import fasttext_scores, matrix_peers
from .svm import TunedSVM, as_lists, assign, best_threshold, f1_scores
from .timing import timed

CORPORA = "Reuters", "hep-ph-2000"


def generous_f1(scores: np.ndarray, train: Corpus, test: Corpus) -> dict[str, float]:
    """A peer's F1 at its best threshold for the test set. That costs it no time, and can only flatter it."""
    truth = test.label_matrix(train.classes).toarray() > 0
    thresholds = np.quantile(scores, 1 - truth.mean() * np.linspace(0.3, 2, 35))
    assigned = assign(scores, best_threshold(scores, truth, thresholds)[1])
    return f1_scores(test.labels, as_lists(assigned, train.classes))


def with_ratios(corpus: str, rows: dict[str, tuple[float, dict]]) -> Iterator[dict[str, Any]]:
    """Table rows, with each time as a multiple of the first, which is ours."""
    ours = next(iter(rows.values()))[0]
    for method, (seconds, f1) in rows.items():
        yield {
            "corpus": corpus,
            "method": method,
            "seconds": seconds,
            "times_ours": seconds / ours,
            **f1,
        }


def from_matrices() -> Iterator[dict[str, Any]]:
    for name, train, test in splits(*CORPORA):
        vectorizer = TextVectorizer(min_df=2)
        Y = train.label_matrix()
        X = vectorizer.fit_transform(train.texts)
        X_test = vectorizer.transform(test.texts)
        rows = {}
        for method, n_jobs in ("ASBC()", 1), ("ASBC(), two threads", 2):
            seconds, model = timed(partial(ASBC(n_jobs=n_jobs).fit, X, Y), 15)
            rows[method] = (
                seconds,
                f1_scores(test.labels, as_lists(model.predict(X_test).toarray(), train.classes)),
            )
        with tempfile.TemporaryDirectory() as folder:
            for method, fit in matrix_peers(X, Y, Path(folder)).items():
                seconds, score = timed(fit, 3)
                rows[method] = seconds, generous_f1(score(X_test), train, test)
        yield from with_ratios(name, rows)


def fit_and_predict(model: Any, train: Corpus, test: Corpus) -> list:
    return model.fit(train.texts, train.labels).predict(test.texts)


def fasttext_settings(corpus: Corpus, folder: Path) -> list[dict[str, float]]:
    """By a held-out fifth: the quickest settings within 0.01 of the best micro-F1, and the best."""
    rows = np.random.default_rng(0).permutation(len(corpus))
    size = len(corpus) // 5
    train = corpus.take(rows[size:])
    held_out = corpus.take(rows[:size])
    tried = []
    for settings in ParameterGrid({"lr": [0.5, 1], "dim": [10, 25, 50], "epoch": [5, 10, 25]}):
        began = perf_counter()
        with suppress(RuntimeError):  # A high rate can end in NaN.
            scores = fasttext_scores(train, held_out.texts, folder, **settings)
            seconds = perf_counter() - began
            tried.append((seconds, generous_f1(scores, train, held_out)["micro_f1"], settings))
    _, best_f1, best = max(tried, key=lambda run: run[1])
    quickest = min((run for run in tried if run[1] > best_f1 - 0.01), key=lambda run: run[0])[2]
    return [best] if quickest is best else [quickest, best]


def from_text() -> Iterator[dict[str, Any]]:
    for name, train, test in splits(*CORPORA):
        rows = {}
        for method, model in {
            "Tagger()": Tagger(),
            "SVM pipeline": TunedSVM(threshold_only=True),
        }.items():
            seconds, assigned = timed(partial(fit_and_predict, model, train, test), 3)
            rows[method] = seconds, f1_scores(test.labels, assigned)
        with tempfile.TemporaryDirectory() as folder:
            for settings in fasttext_settings(train, Path(folder)):
                work = partial(fasttext_scores, train, test.texts, Path(folder), **settings)
                seconds, scores = timed(work, 3)
                method = "fastText, rate {lr}, {dim} dimensions, {epoch} epochs".format(**settings)
                rows[method] = seconds, generous_f1(scores, train, test)
        yield from with_ratios(name, rows)


def many_labels() -> Iterator[dict[str, Any]]:
    """A label tree's time grows with the logarithm of the number of labels, and ours with the number."""
    corpus = generate(11_000, 10_000)
    train = corpus.take(range(10_000))
    test = corpus.take(range(10_000, 11_000))
    vectorizer = TextVectorizer(min_df=2)
    Y = train.label_matrix()
    X = vectorizer.fit_transform(train.texts)
    X_test = vectorizer.transform(test.texts)
    seconds, model = timed(partial(ASBC().fit, X, Y), 3)
    assigned = as_lists(model.predict(X_test).toarray(), train.classes)
    rows = {"ASBC()": (seconds, f1_scores(test.labels, assigned))}
    with tempfile.TemporaryDirectory() as folder:
        seconds, score = timed(matrix_peers(X, Y, Path(folder))["napkinXC"], 3)
        rows["napkinXC"] = seconds, generous_f1(score(X_test), train, test)
    yield from with_ratios(f"generated, {Y.shape[1]:,} labels", rows)
