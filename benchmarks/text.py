"""Vectorising and tagging full Reuters text, beside scikit-learn."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from lvq_nb import Tagger, TextVectorizer

from .corpora import splits
from .timing import timed


def run() -> Iterator[dict[str, Any]]:
    for _, train, test in splits("Reuters"):
        tagger = Tagger().fit(train.texts, train.labels)
        # The pipeline does not stem, which makes it as fast as it can be.
        pipeline = make_pipeline(
            TfidfVectorizer(min_df=2, sublinear_tf=True), OneVsRestClassifier(LinearSVC())
        )
        pipeline.fit(train.texts, train.label_matrix().toarray())
        vectorisers = (TextVectorizer().fit_transform, TfidfVectorizer().fit_transform)
        taggers = (tagger.predict, pipeline.predict)
        for work, pair, texts, repeats in [
            ("fit_transform, 10,789 stories", vectorisers, train.texts + test.texts, 7),
            ("predict, one story", taggers, test.texts[1:2], 101),
            ("predict, 100,000 stories", taggers, list(islice(cycle(test.texts), 100_000)), 3),
        ]:
            ours, theirs = (1000 * timed(partial(call, texts), repeats)[0] for call in pair)
            yield {
                "work": work,
                "lvq_nb_ms": ours,
                "scikit-learn_ms": theirs,
                "times_faster": theirs / ours,
            }
