"""Training beside the peers, with F1 next to each time."""

import tempfile
from collections.abc import Iterator
from functools import cache, partial
from itertools import product, starmap
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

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


class Setting(NamedTuple):
    """What we tune in fastText."""

    lr: float
    dim: int
    epoch: int

    def neighbours(self) -> Iterator["Setting"]:
        """Each value halved, and doubled."""
        for name, value in self._asdict().items():
            for factor in 0.5, 2:
                yield self._replace(**{name: type(value)(value * factor) or 1})


def fasttext_settings(corpus: Corpus, folder: Path) -> list[Setting]:
    """By a held-out fifth: the quickest settings within 0.01 of the best micro-F1, and the best.

    The search starts with a grid, and then climbs until no neighbour gains 0.002, so that it is
    not stopped by the grid's edge.
    """
    rows = np.random.default_rng(0).permutation(len(corpus))
    size = len(corpus) // 5
    train = corpus.take(rows[size:])
    held_out = corpus.take(rows[:size])
    seconds: dict[Setting, float] = {}

    @cache
    def f1(setting: Setting) -> float:
        began = perf_counter()
        try:
            scores = fasttext_scores(train, held_out.texts, folder, **setting._asdict())
        except RuntimeError:  # A high rate can end in NaN.
            return 0
        seconds[setting] = perf_counter() - began
        return generous_f1(scores, train, held_out)["micro_f1"]

    best = max(starmap(Setting, product([0.5, 1.0], [12, 24, 48], [6, 12, 24])), key=f1)
    while f1(rival := max(best.neighbours(), key=f1)) > f1(best) + 0.002:
        best = rival
    best = max(seconds, key=f1)
    quickest = min(
        (each for each in seconds if f1(each) > f1(best) - 0.01), key=seconds.__getitem__
    )
    return list(dict.fromkeys([quickest, best]))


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
            for setting in fasttext_settings(train, Path(folder)):
                settings = setting._asdict()
                work = partial(fasttext_scores, train, test.texts, Path(folder), **settings)
                seconds, scores = timed(work, 3)
                method = "fastText, rate {lr:g}, {dim} dimensions, {epoch} epochs".format(
                    **settings
                )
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
