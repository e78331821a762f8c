import numpy as np
import pytest
import scipy.sparse as sp
from sklearn.metrics import multilabel_confusion_matrix, precision_recall_fscore_support

from lvq_nb import average_scores, contingency, most_frequent, score_table

FORMS = [
    np.asarray,
    lambda Y: sp.csr_matrix(Y.astype(np.int8)),
    sp.coo_array,
    lambda Y: sp.csc_array(Y * 1.0),
]
rng = np.random.default_rng(0)
TRUE, ASSIGNED = rng.random((2, 600, 30)) < np.geomspace(0.6, 1e-4, 30)[rng.permutation(30)]


def expected(average, labels=None):
    return precision_recall_fscore_support(
        TRUE, ASSIGNED, labels=labels, average=average, zero_division=0
    )[:3]


@pytest.mark.parametrize("form", FORMS)
def test_averages_match_scikit_learn(form):
    top = np.argsort(-TRUE.sum(axis=0))[:5]
    wanted = [expected("micro"), expected("macro"), expected("samples"), expected("macro", top)]
    np.testing.assert_allclose(score_table(form(TRUE), form(ASSIGNED), n_frequent=5), wanted)
    np.testing.assert_allclose(
        average_scores(form(TRUE), form(ASSIGNED), "document", top), expected("samples", top)
    )
    assert most_frequent(form(TRUE), 5).tolist() == top.tolist()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("by", ["category", "document"])
def test_contingency_matches_scikit_learn(form, by):
    theirs = multilabel_confusion_matrix(TRUE, ASSIGNED, samplewise=by == "document").reshape(-1, 4)
    np.testing.assert_array_equal(
        contingency(form(TRUE), form(ASSIGNED), by), theirs[:, [3, 1, 2, 0]]
    )


def test_a_stored_zero_is_not_a_label():
    stored_zero = sp.csr_array(([1, 0], [0, 1], [0, 2]), shape=(1, 2))
    assert average_scores([[1, 0]], stored_zero) == (1, 1, 1)
    assert stored_zero.nnz == 2


def test_scores_and_mismatched_shapes_are_refused():
    with pytest.raises(ValueError, match="holds 0.7"):
        average_scores([[1, 0]], [[0.7, 0.1]])
    with pytest.raises(ValueError, match="shape"):
        average_scores([[1, 0]], [[1, 0, 0]])
