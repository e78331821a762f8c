"""Each function of ours that does a library function's job, beside that function, at a size that we use."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy.sparse as sp
from sklearn.metrics import average_precision_score, multilabel_confusion_matrix
from sklearn.preprocessing import normalize

from lvq_nb import Corpus, Tagger
from lvq_nb._support.arrays import normalize_rows, true_cells
from lvq_nb.lvq.starts import class_totals
from lvq_nb.metrics import count_outcomes
from lvq_nb.metrics.ranking import average_precision

from .corpora import splits
from .timing import timed

Pair = tuple[Callable[[], Any], Callable[[], Any]]


def pairs(train: Corpus, test: Corpus) -> dict[str, Pair]:
    """Our call and the library's, by a name for the work."""
    tagger = Tagger().fit(train.texts, train.labels)
    linear = tagger.model_.predictor.linear
    X = tagger.model_.features.transform(test.texts)
    one_row = X[:1]
    batch = tagger.model_.predictor.samples(X[:100])
    classes = train.classes
    truth = test.label_matrix(classes).toarray() > 0
    scores = tagger.decision_function(test.texts)
    assigned = scores > 0
    targets = train.label_matrix(classes[:128]).toarray().astype(np.int32)
    weights = np.ones(len(train))
    rows, labels = true_cells(truth[:100])
    columns = np.argsort(linear.labels)[labels]

    def scipy_contributions() -> sp.csr_array:
        entries = batch.shifted[rows].tocoo()
        return entries.data * linear.weights[entries.col, columns[entries.row]]

    return {
        "average_precision / average_precision_score, 16 labels": (
            lambda: average_precision(truth[:, :16], scores[:, :16]),
            lambda: average_precision_score(truth[:, :16].ravel(), scores[:, :16].ravel()),
        ),
        "count_outcomes / multilabel_confusion_matrix": (
            lambda: count_outcomes(truth, assigned),
            lambda: multilabel_confusion_matrix(truth, assigned),
        ),
        "true_cells / nonzero": (lambda: true_cells(truth), truth.nonzero),
        "class_totals / a product for each class, 128 labels": (
            lambda: class_totals(targets, 2, weights),
            lambda: [weights @ (targets == own) for own in range(2)],
        ),
        "normalize_rows / normalize, one text": (
            lambda: normalize_rows(one_row.indptr, one_row.data),
            lambda: normalize(one_row, copy=False),
        ),
        "LinearModel.scores / a sparse product, 100 texts": (
            lambda: linear.scores(batch),
            lambda: (batch.shifted @ linear.weights).toarray() + linear.biases,
        ),
        "LinearModel.contributions / sparse indexing, 100 texts": (
            lambda: linear.contributions(batch.shifted, rows, labels),
            scipy_contributions,
        ),
    }


def run() -> Iterator[dict[str, Any]]:
    for _, train, test in splits("hep-ph-2000"):
        for work, pair in pairs(train, test).items():
            ours, theirs = (1e6 * timed(call, 21)[0] for call in pair)
            yield {
                "work": work,
                "lvq_nb_µs": ours,
                "library_µs": theirs,
                "times_faster": theirs / ours,
            }
