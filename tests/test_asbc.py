import numpy as np
import pytest
import scipy.sparse as sp
from sklearn.base import clone
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from lvq_nb import ASBC, LVQClassifier, Rocchio, TextVectorizer, load_reuters

CANDIDATES = [
    LVQClassifier("lvq1", 1, epochs=2, random_state=1),
    LVQClassifier("olvq3", 2, balance="log2", epochs=2, random_state=2),
    LVQClassifier("lvq2.1", 3, start="rows", n_steps=900, random_state=3),
    Rocchio(),
    LinearSVC(random_state=0),
    MultinomialNB(alpha=0.01),
]


@pytest.fixture(scope="module")
def data(news, news_matrix):
    Y = news.label_matrix().toarray()
    Y = Y[:, Y[:700].any(axis=0)]
    return [(news_matrix[a:b], Y[a:b]) for a, b in ((0, 700), (700, 1000), (1000, 1200))]


def train_classifier(candidate, X, y, balance_factor):
    factor = (y == 0).sum() / y.sum() if balance_factor == "auto" else balance_factor
    if isinstance(candidate, LVQClassifier):
        return clone(candidate).set_params(class_weight={1: factor}).fit(X, y)
    return clone(candidate).fit(X, y, sample_weight=np.where(y, factor, 1.0))


@pytest.mark.parametrize("alpha, balance_factor", [(0.1, 1), (0.5, 3), (None, "auto")])
def test_it_is_figure_1_label_by_label(data, alpha, balance_factor):
    (X, Y), (X_valid, Y_valid), (X_test, _) = data
    model = ASBC(CANDIDATES, alpha, balance_factor=balance_factor).fit(X, Y, validation=data[1])
    assigned = model.predict(X_test)
    winners = set()
    for label, row in model.report_.iterrows():
        trained = [train_classifier(c, X, Y[:, label], balance_factor) for c in CANDIDATES]
        f1 = [f1_score(Y_valid[:, label], c.predict(X_valid), zero_division=0) for c in trained]
        best = int(np.argmax(f1))
        kept = alpha is None or max(f1) > alpha
        assert (row.support, row.kept) == (Y[:, label].sum(), kept)
        assert row.winner.replace(" ", "") == "".join(repr(CANDIDATES[best]).split())
        assert row.validation_f1 == pytest.approx(max(f1))
        assert (assigned[:, label] == kept * trained[best].predict(X_test)).all()
        winners.add(best)
    assert len(winners) >= 3 and (alpha is None or not model.report_.kept.all())


def test_lvq_candidates_are_not_fitted_one_label_at_a_time(data, monkeypatch):
    monkeypatch.setattr(LVQClassifier, "fit", lambda *_: pytest.fail("a Python loop over labels"))
    assert ASBC(CANDIDATES[:2]).fit(*data[0]).score(*data[2]) > 0.6


def test_threads_and_the_form_of_Y_do_not_change_the_model(data):
    (X, Y), _, (X_test, _) = data
    one = ASBC(random_state=5).fit(X, Y)
    two = ASBC(random_state=5, n_jobs=2).fit(X, sp.csc_matrix(Y.astype(np.int8)))
    np.testing.assert_array_equal(one.decision_function(X_test), two.decision_function(X_test))
    np.testing.assert_array_equal(one.predict(X_test), two.predict(X_test).toarray())
    assert not ASBC(random_state=6).fit(X, Y).report_.equals(one.report_)


def test_rare_labels_of_a_large_corpus_are_trained_briefly_on_any_number_of_threads():
    news = load_reuters("train").take(range(2000))
    X = TextVectorizer(min_df=2).fit_transform(news.texts)
    Y = news.label_matrix().toarray()
    plain = dict(relevance=False, compact=False, thresholds=False, min_f1=None)
    one, two = (ASBC(n_jobs=n_jobs, **plain).fit(X, Y) for n_jobs in (1, 2))
    scores = one.decision_function(X)
    report = one.report_
    np.testing.assert_array_equal(scores, two.decision_function(X))
    assert (report.winner.str.contains("class_weight") == (report.support <= 8)).all()

    usual = one.candidates_[0]
    brief = clone(usual).set_params(epochs=1, learning_rate=0.2, class_weight={1: 2})
    for classifier, label in (brief, report.support.idxmin()), (usual, report.support.idxmax()):
        alone = clone(classifier).fit(X, Y[:, label])
        np.testing.assert_array_equal(scores[:, label], alone.decision_function(X))
    assert ASBC().fit(X[:1999], Y[:1999]).report_.winner.str.contains("class_weight").sum() == 0


def test_a_label_that_a_fold_never_sees_is_still_learned():
    X = np.eye(12)
    Y = np.eye(12, dtype=int)[:, :11]
    model = ASBC([LinearSVC(C=100)], min_f1=None, refit=True).fit(X, Y)
    assert (model.report_.validation_f1 == 0).all() and (model.predict(X) == Y).all()


def test_labels_with_only_one_side(data):
    X, Y = data[0]
    Y = np.column_stack([np.zeros(700), np.ones(700), Y[:, 0]])
    model = ASBC([LinearSVC()]).fit(X, Y)
    assert model.report_.winner.tolist()[:2] == ["never", "always"]
    assert model.predict(X).mean(axis=0).tolist()[:2] == [0, 1]


def test_a_candidate_keeps_its_own_threshold(data):
    (X, Y), validation, (X_test, _) = data
    eager = FixedThresholdClassifier(LogisticRegression(), threshold=0.2)
    model = ASBC([eager], None).fit(X, Y[:, :1], validation=(validation[0], validation[1][:, :1]))
    assert (model.predict(X_test)[:, 0] == eager.fit(X, Y[:, 0]).predict(X_test)).all()


@pytest.mark.parametrize(
    "settings, message",
    [
        ({"candidates": []}, "one or more"),
        ({"candidates": Rocchio()}, "list"),
        ({"candidates": [LinearRegression()]}, "not a scikit-learn classifier"),
        ({"candidates": [KNeighborsClassifier()], "balance_factor": 2}, "sample_weight"),
        ({"min_f1": 10}, "min_f1"),
        ({"validation_size": 1}, "validation_size"),
    ],
)
def test_bad_settings(data, settings, message):
    with pytest.raises(ValueError, match=message):
        ASBC(**settings).fit(*data[0])
