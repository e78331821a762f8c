"""Other taggers. Each trains on one thread, and returns a function that scores every label."""

import ctypes
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse as sp
from sklearn.datasets import dump_svmlight_file
from sklearn.linear_model import SGDClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

from lvq_nb import Corpus

Scorer = Callable[[Any], np.ndarray]


def dense_scores(rankings: Any, n_labels: int) -> np.ndarray:
    rankings = list(rankings)
    scores = np.zeros((len(rankings), n_labels))
    for row, ranking in zip(scores, rankings):
        for label, score in ranking:
            row[label] = score
    return scores


def matrix_peers(
    X: sp.csr_matrix, Y: sp.csr_array, folder: Path
) -> dict[str, Callable[[], Scorer]]:
    """Each peer's single fit at its default settings. Putting the data in its form is not timed."""
    import omikuji
    from napkinxc.models import PLT

    dense = Y.toarray()
    X64 = X.astype(np.float64)
    n_labels = Y.shape[1]
    lists = [row.tolist() for row in np.split(Y.indices, Y.indptr[1:-1])]
    with (folder / "train.txt").open("wb") as file:
        file.write(f"{X.shape[0]} {X.shape[1]} {n_labels}\n".encode())
        dump_svmlight_file(X, dense, file, multilabel=True)

    def napkin() -> Scorer:
        model = PLT(tempfile.mkdtemp(dir=folder), threads=1)
        model.fit(X, lists)
        return lambda rows: dense_scores(model.predict_proba(rows, top_k=30), n_labels)

    def omikuji_trees() -> Scorer:  # It can only train from a file, so reading that is in its time.
        model = omikuji.Model.train_on_data(str(folder / "train.txt"), n_threads=1)
        pairs = lambda row: list(zip(row.indices.tolist(), row.data.tolist()))  # noqa: E731
        return lambda rows: dense_scores(
            (model.predict(pairs(r), top_k=30) for r in rows), n_labels
        )

    return {
        "SGDClassifier": lambda: (
            OneVsRestClassifier(SGDClassifier(random_state=0)).fit(X, dense).decision_function
        ),
        "LinearSVC": lambda: (
            OneVsRestClassifier(LinearSVC(random_state=0)).fit(X64, dense).decision_function
        ),
        "napkinXC": napkin,
        "omikuji": omikuji_trees,
    }


@contextmanager
def zeroed_memory() -> Iterator[None]:
    """Have glibc clear new memory. On one thread fastText leaves most of its start unset, and meets NaN."""
    mallopt = ctypes.CDLL(None).mallopt
    perturb = -6
    mallopt(perturb, 255)
    try:
        yield
    finally:
        mallopt(perturb, 0)


def fasttext_scores(train: Corpus, new: list[str], folder: Path, **settings: float) -> np.ndarray:
    """Train fastText with one logistic loss for each label, and score the new texts."""
    import fasttext

    def words(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.lower()))

    Y = train.label_matrix()
    with (folder / "fasttext.txt").open("w", encoding="utf-8") as file:
        for text, labels in zip(train.texts, np.split(Y.indices, Y.indptr[1:-1])):
            print(*(f"__label__{label}" for label in labels), words(text), file=file)
    fixed = dict(loss="ova", minCount=2, thread=1, verbose=0)
    with zeroed_memory():
        model = fasttext.train_supervised(str(folder / "fasttext.txt"), **fixed, **settings)
    found = (model.f.predict(words(text) + "\n", 30, 0.0, "strict") for text in new)
    return dense_scores(([(int(name[9:]), p) for p, name in row] for row in found), Y.shape[1])
