import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.utils.estimator_checks import parametrize_with_checks

from lvq_nb import ASBC, LVQClassifier, Rocchio, train_codebook
from lvq_nb.lvq import presentation_order

X, y = load_iris(return_X_y=True)


def online_learner_exceptions(estimator):
    reason = "Repeating a row changes the order in which an online learner sees the rows."
    checks = [f"check_sample_weight_equivalence_on_{form}_data" for form in ("dense", "sparse")]
    return {} if isinstance(estimator, Rocchio) else dict.fromkeys(checks, reason)


@parametrize_with_checks(
    [LVQClassifier(), Rocchio(), ASBC()], expected_failed_checks=online_learner_exceptions
)
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize("start", ["mean", "kmeans", "rows"])
@pytest.mark.parametrize("rule", ["lvq1", "olvq1", "lvq2.1", "lvq3", "olvq3"])
def test_fit_is_a_start_followed_by_train_codebook(rule, start):
    settings = dict(rule=rule, vectors_per_class=3, start=start, random_state=4)
    untrained = LVQClassifier(n_steps=0, **settings).fit(X + 0.01 * np.sin(X.cumsum(0)), y)
    model = LVQClassifier(n_steps=400, **settings).fit(X + 0.01 * np.sin(X.cumsum(0)), y)
    order = presentation_order(np.ones(150), 400, seed=4)
    expected = train_codebook(
        X + 0.01 * np.sin(X.cumsum(0)),
        y,
        untrained.codebook_,
        untrained.codebook_labels_,
        order,
        rule,
    )
    np.testing.assert_allclose(model.codebook_, expected, atol=1e-9)
    assert model.score(X, y) > 0.85


def test_a_row_start_is_distinct_rows_of_the_right_class():
    points = np.random.default_rng(0).normal(size=(150, 2))
    model = LVQClassifier("lvq1", 4, start="rows", n_steps=0).fit(points, y)
    rows = [abs(points - vector).sum(axis=1).argmin() for vector in model.codebook_]
    np.testing.assert_allclose(points[rows], model.codebook_)
    assert len(set(rows)) == 12 and (y[rows] == model.codebook_labels_).all()


@pytest.mark.parametrize(
    "settings, counts, sizes",
    [
        (dict(vectors_per_class=2, balance="log2"), [1671, 35], [8, 2]),
        (dict(vectors_per_class=2, balance="ln"), [35, 1671], [2, 6]),
        (dict(vectors_per_class=5), [100, 1, 3], [5, 1, 3]),
        (dict(vectors_per_class=5, start="kmeans"), [100, 1, 3], [5, 1, 3]),
        (dict(vectors_per_class={0: 1, 1: np.int64(4)}), [9, 9], [1, 4]),
    ],
)
def test_codebook_sizes(settings, counts, sizes):
    labels = np.repeat(range(len(counts)), counts)
    points = np.random.default_rng(0).normal(size=(len(labels), 2)) + labels[:, None]
    model = LVQClassifier("lvq1", epochs=1, **settings).fit(points, labels)
    assert np.bincount(model.codebook_labels_).tolist() == sizes


def test_history_counts_the_errors_made_before_each_move():
    model = LVQClassifier("lvq1", 1, epochs=2.5, learning_rate=1e-12, random_state=0).fit(X, y)
    assert model.history_.step.tolist() == [150, 300, 375]
    assert model.history_.error_rate[0] == pytest.approx(1 - model.score(X, y))
    assert (model.history_.moves_a_step == 1).all() and (model.history_.live_vectors == 3).all()


def test_the_seed_decides_the_model():
    first, again, other = (LVQClassifier(random_state=s).fit(X, y).codebook_ for s in (1, 1, 2))
    assert (first == again).all() and not np.array_equal(first, other)


@pytest.mark.parametrize(
    "settings",
    [
        {"vectors_per_class": 0},
        {"vectors_per_class": 1.5},
        {"balance": "log"},
        {"start": "zeros"},
        {"epochs": -1},
        {"n_steps": 2.5},
        {"window": 2},
        {"epsilon": float("nan")},
        {"class_weight": "equal"},
        {"random_state": -1},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        LVQClassifier(**settings).fit(X, y)
