"""OLVQ1 beside R's class package, from the same codebook and in the same order, on one thread."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse as sp
from sklearn.datasets import load_digits, make_blobs

from lvq_nb import LVQClassifier, TextVectorizer, load_reuters, train_codebook
from lvq_nb.papers import umer

from .timing import timed


def run_r(X: np.ndarray, y: np.ndarray, start: LVQClassifier, steps: int, repeats: int) -> tuple:
    """R's median seconds, the order in which it showed the rows, and its codebook."""
    arrays = {"X": X, "y": y, "start": start.codebook_, "labels": start.codebook_labels_}
    with tempfile.TemporaryDirectory() as folder:
        for name, array in arrays.items():
            array.astype(float).T.tofile(Path(folder, name))
        sizes = map(str, [*X.shape, len(start.codebook_), steps, repeats])
        script = Path(__file__).with_name("olvq1.R")
        seconds = float(subprocess.check_output(["Rscript", script, folder, *sizes]))
        order, final = (np.fromfile(Path(folder, name)) for name in ("order", "final"))
    return seconds, order.astype(int), final.reshape(start.codebook_.shape, order="F")


def compare(
    work: str, X: Any, y: np.ndarray, size: int, steps: int, repeats: int
) -> dict[str, Any]:
    start = LVQClassifier("olvq1", size, n_steps=0, calibrate=False, random_state=0).fit(X, y)
    codebook = start.codebook_
    labels = start.codebook_labels_
    r_seconds, order, theirs = run_r(X.toarray() if sp.issparse(X) else X, y, start, steps, repeats)
    seconds, ours = timed(lambda: train_codebook(X, y, codebook, labels, order, "olvq1", 0.3), 21)
    return {
        "work": f"{work}: {X.shape[1]:,} features, {len(labels)} vectors, {steps:,} steps",
        "R_ms": 1000 * r_seconds,
        "lvq_nb_ms": 1000 * seconds,
        "times_faster": r_seconds / seconds,
        "largest_difference": f"{abs(ours - theirs).max():.0e}",
    }


def run() -> Iterator[dict[str, Any]]:
    if not shutil.which("Rscript"):
        print("Skipped the kernel: it needs R. On Debian, install r-cran-class.", file=sys.stderr)
        return
    rows = umer.select_documents()
    fold = umer.index_fold(rows, np.arange(len(rows)), np.arange(0))
    yield compare("Long stories, sparse", fold.X, fold.y, 8, 1600, 21)
    yield compare("Long stories, dense", fold.X.toarray(), fold.y, 8, 1600, 21)

    # The vocabulary is that of all the training stories. R needs the rows dense, so it gets 2,000.
    news = load_reuters("train")
    X = TextVectorizer(dtype=np.float64).fit_transform(news.texts)[:2000]
    yield compare(
        "Full vocabulary", X, news.label_matrix(["earn"]).toarray()[:2000, 0], 20, 4000, 1
    )

    X, y = load_digits(return_X_y=True)
    yield compare("Digits, dense", X, y, 10, 10 * len(y), 5)
    X, y = make_blobs(5000, 768, centers=10, cluster_std=30, random_state=0)
    yield compare("Generated, dense", X, y, 10, 5 * len(y), 3)
