"""Matrices and labels in every form that people pass them."""

import copy

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
from sklearn.base import clone
from sklearn.datasets import load_digits, make_moons
from sklearn.metrics import log_loss
from sklearn.model_selection import (
    GridSearchCV,
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
)
from sklearn.pipeline import make_pipeline

from lvq_nb import ASBC, LVQClassifier, Rocchio, TextVectorizer

rng = np.random.default_rng(0)
y = np.arange(120) % 2
COUNTS = rng.poisson(0.1 + 0.8 * (np.arange(40) % 10 == y[:, None]) * 3)
estimators = pytest.mark.parametrize(
    "model", [LVQClassifier(random_state=0), Rocchio(), ASBC()], ids=str
)


def scrambled(X):
    """Unsorted, with every entry in two halves, and 64-bit indices."""
    X = sp.csr_array(X[:, ::-1] / 2)
    matrix = sp.csr_array(
        (X.data.repeat(2), X.shape[1] - 1 - X.indices.repeat(2), 2 * X.indptr), X.shape
    )
    matrix.indices = matrix.indices.astype(np.int64)
    matrix.indptr = matrix.indptr.astype(np.int64)
    return matrix


def read_only(X):
    for array in [X.data, X.indices, X.indptr] if sp.issparse(X) else [X]:
        array.flags.writeable = False
    return X


FORMS = {
    "integers": lambda X: X.astype(np.int8),
    "lists": np.ndarray.tolist,
    "fortran": np.asfortranarray,
    "read-only": lambda X: read_only(X * 1.0),
    "frame": lambda X: pd.DataFrame(X, index=np.arange(len(X))[::-1]),
    "csr_matrix": sp.csr_matrix,
    "read-only csr_array": lambda X: read_only(sp.csr_array(X * 1.0)),
    "csc": sp.csc_array,
    "coo": lambda X: sp.coo_matrix(scrambled(X)),
    "scrambled": scrambled,
}


@estimators
@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_matrix_gives_the_same_model_and_is_not_changed(model, form):
    X = FORMS[form](COUNTS)
    before = copy.deepcopy(X)
    found = clone(model).fit(X, y).decision_function(X)
    np.testing.assert_allclose(
        found, clone(model).fit(COUNTS * 1.0, y).decision_function(COUNTS), atol=1e-5
    )
    np.testing.assert_array_equal(*([m.data if sp.issparse(m) else m for m in (X, before)]))


@estimators
@pytest.mark.parametrize("names", [["no", "yes"], [3, 7], [-1, 1], [False, True]], ids=str)
def test_any_two_labels(model, names):
    labels = pd.Series(np.array(names)[y], index=rng.permutation(120))
    expected = np.array(names)[clone(model).fit(COUNTS, y).predict(COUNTS)]
    assert (clone(model).fit(COUNTS, labels).predict(COUNTS) == expected).all()


@estimators
def test_a_weight_of_zero_is_the_same_as_leaving_the_row_out(model):
    weighted = clone(model).fit(
        np.vstack([COUNTS, COUNTS]), np.append(y, 1 - y), sample_weight=[1] * 120 + [0] * 120
    )
    np.testing.assert_allclose(
        weighted.decision_function(COUNTS), clone(model).fit(COUNTS, y).decision_function(COUNTS)
    )
    with pytest.raises(ValueError, match="all zero"):
        clone(model).fit(COUNTS, y, sample_weight=np.zeros(120))


@estimators
def test_heavy_rows_outvote_light_ones(model):
    weights = [20] * 120 + [1] * 240
    fitted = clone(model).fit(
        np.vstack([COUNTS] * 3), np.concatenate([y, 1 - y, 1 - y]), sample_weight=weights
    )
    assert fitted.score(COUNTS, y) > 0.95


@estimators
def test_pipelines_and_searches(model, news):
    earnings = ["earn" in row for row in news.labels[:300]]
    search = GridSearchCV(
        make_pipeline(TextVectorizer(), model), {"textvectorizer__min_df": np.array([1, 3])}, cv=2
    )
    assert search.fit(news.texts[:300], earnings).best_score_ > 0.85


@estimators
@pytest.mark.parametrize(
    "X",
    [np.zeros((120, 3)), np.ones((120, 1)), sp.csr_array((120, 3))],
    ids=["zeros", "ones", "sparse"],
)
def test_features_that_say_nothing_give_finite_scores(model, X):
    fitted = clone(model).fit(X, y)
    assert np.isfinite(getattr(fitted, "predict_proba", fitted.decision_function)(X)).all()


@pytest.mark.parametrize(
    "candidates", [None, [LVQClassifier("lvq3", np.int32(50)), LVQClassifier(), Rocchio()]]
)
@pytest.mark.parametrize("refit", [False, True])
def test_labels_that_are_always_on_never_on_or_on_once(candidates, refit):
    Y = np.column_stack([np.ones(120), np.zeros(120), np.eye(120)[:, :5], y])
    model = ASBC(candidates, min_f1=None, refit=refit).fit(COUNTS, Y)
    assigned = model.predict(COUNTS)
    probabilities = model.predict_proba(COUNTS)
    assert (
        assigned[:, 0].all() and not assigned[:, 1].any() and (assigned[:, -1] == y).mean() > 0.95
    )
    assert (probabilities[:, :2] == [1, 0]).all() and (
        (probabilities >= 0) & (probabilities <= 1)
    ).all()
    assert ((model.decision_function(COUNTS) > 0) == assigned).all()


def test_the_default_filter_drops_noise_and_spares_an_untested_label():
    X = rng.normal(size=(4000, 3))
    Y = np.column_stack([X[:, 0] > 0, rng.random(4000) < 0.1, X[:, 1] == X[:, 1].max()])
    assert ASBC(min_f1=0.3).fit(X, Y).report_.kept.tolist() == [True, False, True]
    assert not ASBC(min_f1=1).fit(X, Y).predict(X).any()


def test_the_default_classifier_on_unscaled_digits():
    X, digits = load_digits(return_X_y=True)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    probabilities = cross_val_predict(
        LVQClassifier(random_state=0), X, digits, cv=folds, method="predict_proba"
    )
    accuracy = (probabilities.argmax(axis=1) == digits).mean()
    assert accuracy >= 0.97 and log_loss(digits, probabilities) < 0.1
    assert probabilities.max(axis=1).mean() == pytest.approx(accuracy, abs=0.015)


def test_asbc_grows_each_label_as_a_lone_classifier_would():
    X, moon = make_moons(400, noise=0.15, random_state=0)
    Y = np.column_stack([moon, X[:, 0] > 0, 1 - moon])
    lvq = LVQClassifier(random_state=1)
    scores = ASBC([lvq], None).fit(X, Y, validation=(X, Y)).decision_function(X)
    np.testing.assert_array_equal(
        scores.T, [clone(lvq).fit(X, column).decision_function(X) for column in Y.T]
    )
    assert cross_val_score(ASBC([lvq]), X, Y).mean() > 0.95


@pytest.mark.parametrize("rule", ["margin", "glvq", "olvq1", "lvq3"])
def test_partial_fit_one_sample_at_a_time(rule):
    model = LVQClassifier(rule, random_state=0)
    for row in range(120):
        model.partial_fit(sp.csr_array(COUNTS[[row]]), y[[row]], classes=[0, 1, 2])
    assert model.score(COUNTS, y) > 0.9 and (model.predict_proba(COUNTS)[:, 2] == 0).all()
    with pytest.raises(ValueError, match="holds 5"):
        model.partial_fit(COUNTS[:1], [5])


def test_partial_fit_carries_on_from_fit():
    model = LVQClassifier(random_state=0).fit(COUNTS, y)
    for _ in range(10):
        model.partial_fit(COUNTS, 1 - y)
    assert model.score(COUNTS, 1 - y) > 0.9 and len(model.codebook_) == 2
