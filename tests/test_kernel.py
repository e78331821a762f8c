import json
from pathlib import Path

import numpy as np
import pytest
import scipy.sparse as sp

from lvq_nb import train_codebook
from lvq_nb.lvq import DivergenceError
from lvq_nb.rules import train_plainly

RULES = ["lvq1", "olvq1", "lvq2.1", "lvq3", "olvq3"]


def reference_run(data, rule):
    run = json.loads(
        Path(__file__)
        .with_name("reference")
        .joinpath(f"{data}_{rule.split('.')[0]}.json")
        .read_text()
    )
    arrays = [np.array(run[k]) for k in ("X", "y", "codebook_init", "codebook_labels", "order")]
    given = run["params"]
    settings = dict(
        rule=rule,
        learning_rate=given["alpha"],
        window=given.get("win", 0.3),
        epsilon=given.get("epsilon", 0.1),
    )
    return arrays, settings, np.array(run["codebook_final"])


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("data", ["iris", "text", "ties"])
def test_reference_runs(data, rule):
    (X, *rest), settings, expected = reference_run(data, rule)
    for train, form in (train_codebook, X), (train_codebook, sp.csr_array(X)), (train_plainly, X):
        np.testing.assert_allclose(train(form, *rest, **settings), expected, rtol=0, atol=1e-9)


@pytest.mark.parametrize("rule", [*RULES, "margin", "glvq"])
@pytest.mark.parametrize("data", ["iris", "text"])
def test_no_drift_in_200_000_steps(data, rule):
    (X, y, start, labels, _), settings, _ = reference_run(data, rule if rule in RULES else "lvq1")
    settings["rule"] = rule
    order = np.random.default_rng(0).integers(len(y), size=200_000)
    expected = train_plainly(X, y, start, labels, order, **settings)
    for form in X, sp.csr_array(X):
        found = train_codebook(form, y, start, labels, order, **settings)
        np.testing.assert_allclose(found, expected, rtol=1e-9, atol=1e-9)


def test_long_pulls_then_long_pushes_keep_the_winner_right():
    """Sorted data shrinks a scale and then grows it, which magnifies errors in the running norm."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(400, 3))
    y = np.repeat([0, 1], 200)
    start = np.array([[0.0, 0, 0], [1e12, 0, 0]])
    labels = np.array([0, 1])
    arguments = y, start, labels, np.arange(400), "olvq1", 0.3
    expected = train_plainly(X, *arguments)
    np.testing.assert_allclose(train_codebook(sp.csr_array(X), *arguments), expected, rtol=1e-7)


def test_dense_data_far_from_the_origin():
    (X, y, start, *rest), settings, expected = reference_run("iris", "lvq1")
    found = train_codebook(X + 1e8, y, start + 1e8, *rest, **settings)
    np.testing.assert_allclose(found - 1e8, expected, atol=1e-6)


def test_float32_is_trained_in_float32_through_many_folds():
    (X, y, start, labels, _), _, _ = reference_run("text", "lvq1")
    arguments = (
        y,
        start[::3],
        labels[::3],
        np.random.default_rng(0).integers(120, size=20_000),
        "lvq1",
        0.3,
    )
    found = train_codebook(sp.csr_array(X, dtype=np.float32), *arguments)
    assert found.dtype == np.float32
    np.testing.assert_allclose(found, train_plainly(X, *arguments), atol=1e-4)


def test_input_is_unchanged_and_labels_may_be_strings():
    (X, y, start, labels, order), settings, expected = reference_run("iris", "lvq3")
    names = np.array(["setosa", "versicolor", "virginica"])
    for array in X, start, order:
        array.flags.writeable = False
    found = train_codebook(X, names[y], start, list(names[labels]), order, **settings)
    np.testing.assert_allclose(found, expected, atol=1e-9)


def test_no_steps_gives_a_copy():
    start = np.eye(2)
    found = train_codebook(np.eye(2), [0, 1], start, [0, 1], [])
    assert found is not start and (found == start).all()


def test_divergence_is_an_error():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 2))
    y = rng.integers(10, size=200)
    with pytest.raises(DivergenceError, match="learning_rate"):
        train_codebook(X, y, X[:10], range(10), rng.integers(200, size=100_000), "olvq1")


@pytest.mark.parametrize(
    "change, message",
    [
        ({"order": [2]}, "row 2"),
        ({"order": [-1]}, "row -1"),
        ({"order": [0.5]}, "whole numbers"),
        ({"y": [0]}, "2 rows"),
        ({"y": [0, 7]}, "label 7"),
        ({"codebook": np.eye(3)}, "3 features"),
        ({"codebook_labels": [0]}, "1 labels"),
        ({"X": [[np.nan, 0], [0, 1]]}, "NaN"),
        ({"X": [[1e200, 0], [0, 1]]}, "too large"),
        ({"rule": "lvq2"}, "lvq2.1"),
        ({"learning_rate": 1}, "below 1"),
        (
            {"rule": "lvq3", "codebook": [[0, 0]], "codebook_labels": [0], "y": [0, 0]},
            "two vectors",
        ),
    ],
)
def test_bad_input_names_its_cause(change, message):
    good = dict(X=np.eye(2), y=[0, 1], codebook=np.eye(2), codebook_labels=[0, 1], order=[0, 1])
    with pytest.raises(ValueError, match=message):
        train_codebook(**good | change)
