"""Another kind of features, to show that a tagger needs no more than the protocol."""

from dataclasses import dataclass

import numpy as np
import pytest
import scipy.sparse as sp

from lvq_nb.asbc.settings import Settings
from lvq_nb.tagger.explanations import explain_texts, strongest_terms
from lvq_nb.tagger.model import TaggerModel, fit_tagger, label_names
from lvq_nb.text.features import Parts


@dataclass
class Marks:
    """Which of some punctuation marks a text has."""

    marks: str
    n_term_columns: int = 0

    @property
    def n_columns(self):
        return len(self.marks)

    def transform(self, texts):
        rows = [[mark in text for mark in self.marks] for text in texts]
        return sp.csr_matrix(np.reshape(rows, (-1, self.n_columns)), dtype=np.float32)

    def describe_column(self, column):
        return self.marks[column]

    def parts(self, texts):
        X = self.transform(texts)
        return Parts(X, np.array(list(self.marks), object)[X.indices])

    def knows_a_word(self, X):
        return np.diff(X.indptr) > 0

    def to_arrays(self):
        return vars(self)


TEXTS = ["Why?", "Stop!", "Fine.", "Well, what?!", "Yes, fine."] * 10
LABELS = [["question"], ["shout"], [], ["question", "shout"], []] * 10


def trained(features):
    return fit_tagger(
        features, features.transform(TEXTS + label_names(LABELS)), LABELS, False, Settings()
    )


def test_other_features_train_tag_explain_and_save():
    first = trained(Marks(".,!?"))
    for model in first, TaggerModel.from_arrays(first.to_arrays(), first.features):
        assert [labels for labels, _ in model.tag(["Who?", "No.", "none"])] == [
            ["question"],
            [],
            [],
        ]
        [[why]] = explain_texts(model, ["Oh, who?"], [[model.column("question")]])
        assert why.supporting[0].word == strongest_terms(model, 0, 1)[0].word == "?"
        assert sum(why.contributions) + why.baseline == pytest.approx(why.score)


@pytest.mark.parametrize("are_term_weights", [False, True])
def test_the_features_and_not_their_values_decide_on_relevance(are_term_weights):
    """The first matrix is sparse enough to look like term weights, and the second is not."""
    for marks in ".,!?;:()[]{}", ".,!?":
        relevance = trained(Marks(marks, len(marks) * are_term_weights)).predictor.relevance
        assert (relevance is not None) == are_term_weights
