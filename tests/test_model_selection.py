"""`Tagger` in scikit-learn's cross-validation, searches and metadata routing."""

import numpy as np
import pandas as pd
import pytest
import sklearn
from samples import LABELS, TEXTS
from sklearn.base import is_classifier
from sklearn.model_selection import GridSearchCV, KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline

from lvq_nb import LVQClassifier, Tagger, TextVectorizer

# Twelve of each class in turn, as in a folder. Within a class its three phrases alternate.
SORTED_TEXTS = [
    TEXTS[12 * label + 4 * (at % 3) + at // 3] for label in range(3) for at in range(12)
]
SORTED_LABELS = [row[0] for row in LABELS[:36]]
SHUFFLED = KFold(3, shuffle=True, random_state=0)


@pytest.mark.parametrize("scoring", [None, "accuracy", "f1_macro"])
def test_sorted_single_labels_are_stratified(scoring):
    assert is_classifier(Tagger())
    assert (
        cross_val_score(Tagger(), SORTED_TEXTS, SORTED_LABELS, cv=3, scoring=scoring).tolist()
        == [1] * 3
    )
    assert (
        cross_val_score(Tagger(), SORTED_TEXTS, SORTED_LABELS, cv=KFold(3), scoring=scoring).max()
        == 0
    )


def test_cross_val_predict_with_one_label_a_text():
    assert cross_val_predict(Tagger(), SORTED_TEXTS, SORTED_LABELS, cv=3).tolist() == SORTED_LABELS
    probabilities = cross_val_predict(
        Tagger(), SORTED_TEXTS, SORTED_LABELS, cv=3, method="predict_proba"
    )
    assert probabilities.argmax(axis=1).tolist() == np.repeat([0, 1, 2], 12).tolist()


@pytest.mark.parametrize("form", [list, pd.Series])
def test_cross_val_predict_with_lists_of_labels(form):
    found = cross_val_predict(Tagger(), form(TEXTS), form(LABELS), cv=SHUFFLED)
    for train, test in SHUFFLED.split(TEXTS):
        tagger = Tagger().fit([TEXTS[at] for at in train], [LABELS[at] for at in train])
        assert found[test].tolist() == tagger.predict([TEXTS[at] for at in test])
    assert len(set(map(len, found))) > 1


@pytest.mark.parametrize("estimator", [Tagger(), TextVectorizer()], ids=str)
def test_texts_and_labels_are_not_metadata(estimator):
    assert [name for name in dir(estimator) if name.endswith("_request") and "set_" in name] == []
    routing = estimator.get_metadata_routing()
    for method in "fit", "transform", "predict", "predict_proba", "decision_function", "score":
        assert getattr(routing, method).requests == {}


def test_searches_work_with_metadata_routing_on():
    with sklearn.config_context(enable_metadata_routing=True):
        search = GridSearchCV(Tagger(), {"random_state": [0, 1]}, cv=SHUFFLED).fit(TEXTS, LABELS)
        pipeline = make_pipeline(TextVectorizer(), LVQClassifier(random_state=0))
        assert pipeline.fit(SORTED_TEXTS, SORTED_LABELS).predict(["wheat"]) == ["grain"]
    assert search.best_score_ > 0.9
