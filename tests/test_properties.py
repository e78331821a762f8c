import numpy as np
import pytest
import scipy.sparse as sp
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lvq_nb import LVQClassifier, Tagger, train_codebook
from lvq_nb.lvq import RULES
from lvq_nb.rules import train_plainly
from lvq_nb.text import split_words

quick = settings(derandomize=True, deadline=None, max_examples=40, database=None)
rules = st.sampled_from(list(RULES))
WORDS = ["oil", "Oils", "wheat", "ship", "the", "café", "Größe", "007", "小麦", "<b>", "x", "zinc"]
texts = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
documents = st.lists(
    st.tuples(texts, st.lists(st.sampled_from(["a", "é", "=1", "oil"]), max_size=3)),
    min_size=2,
    max_size=25,
)


@st.composite
def problems(draw):
    """Random values, so that no two distances tie and rounding cannot pick the winner."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    n_classes = draw(st.integers(2, 4))
    y = np.arange(draw(st.integers(12, 40))) % n_classes
    X = rng.normal(size=(len(y), draw(st.integers(2, 12)))) + y[:, None]
    X[:, 1:] *= rng.random(X[:, 1:].shape) < draw(st.floats(0.1, 1))
    return X, y, rng


@quick
@given(problems(), rules, st.integers(1, 5), st.floats(0.01, 0.5), st.floats(0, 1))
def test_the_kernel_equals_plain_numpy(problem, rule, size, rate, window):
    X, y, rng = problem
    labels = rng.permutation(np.unique(y).repeat(size))
    start = rng.normal(size=(len(labels), X.shape[1]))
    arguments = y, start, labels, rng.integers(len(y), size=60), rule, rate, window
    for form in X, sp.csr_array(X):
        np.testing.assert_allclose(
            train_codebook(form, *arguments), train_plainly(X, *arguments), 1e-7, 1e-9
        )


@quick
@given(problems(), rules, st.sampled_from([1, 2, "auto"]))
def test_sparse_equals_dense(problem, rule, size):
    X, y, _ = problem
    dense, sparse = (
        LVQClassifier(rule, size, epochs=2, random_state=0).fit(f, y) for f in (X, sp.csc_array(X))
    )
    np.testing.assert_allclose(dense.codebook_, sparse.codebook_, 1e-6, 1e-8)
    np.testing.assert_allclose(
        dense.decision_function(sp.coo_array(X)), sparse.decision_function(X), 1e-6, 1e-6
    )


def trained(examples):
    assume(len({frozenset(labels) for _, labels in examples}) > 1)
    return Tagger().fit(
        [text + " news" * (at == 0) for at, (text, _) in enumerate(examples)],
        [row for _, row in examples],
    )


@quick
@given(documents, st.lists(texts, max_size=4))
def test_save_then_load_changes_nothing(tmp_path_factory, examples, new):
    tagger = trained(examples)
    path = tmp_path_factory.mktemp("model") / "m.lvq"
    tagger.save(path)
    loaded = Tagger.load(path)
    assert loaded.tag(new) == tagger.tag(new) and loaded.report_.equals(tagger.report_)
    assert loaded.explain("oil x", loaded.classes_[0]) == tagger.explain(
        "oil x", tagger.classes_[0]
    )
    np.testing.assert_array_equal(loaded.decision_function(new), tagger.decision_function(new))
    assert np.isfinite(loaded.predict_proba(new)).all()


@quick
@given(documents, texts)
def test_explanations_add_up(examples, text):
    tagger = trained(examples)
    for label, score in zip(tagger.classes_, tagger.decision_function([text])[0]):
        why = tagger.explain(text, label)
        assert sum(part for _, part in why.terms) + why.baseline == pytest.approx(
            score, rel=1e-12, abs=1e-12
        )
        assert all(word in text.casefold() for phrase in why.words for word in split_words(phrase))
