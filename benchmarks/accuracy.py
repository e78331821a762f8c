"""Test-set F1 of the default settings beside two SVMs, over three seeds."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from lvq_nb import ASBC, Corpus, Tagger, TextVectorizer
from lvq_nb.papers.evidence import summarise

from .corpora import splits
from .svm import TunedSVM, as_lists, f1_scores, fair_svm

SEEDS = (0, 1, 2)


def tags(train: Corpus, texts: list[str], seed: int) -> dict[str, list]:
    vectorizer = TextVectorizer(min_df=2)
    classes = train.classes
    X = vectorizer.fit_transform(train.texts)
    Y = train.label_matrix()
    X_test = vectorizer.transform(texts)
    asbc = ASBC(random_state=seed).fit(X, Y)
    number = {label: at for at, label in enumerate(classes)}
    nameless = Tagger(random_state=seed).fit(
        train.texts, [[number[n] for n in row] for row in train.labels]
    )
    return {
        "Tagger()": Tagger(random_state=seed).fit(train.texts, train.labels).predict(texts),
        "Tagger(), label names hidden": [
            [classes[at] for at in row] for row in nameless.predict(texts)
        ],
        "ASBC()": as_lists(asbc.predict(X_test).toarray(), classes),
        "Fair SVM": as_lists(fair_svm(X, Y, seed).predict(X_test).toarray(), classes),
        "Tuned SVM": TunedSVM(seed).fit(train.texts, train.labels).predict(texts),
    }


def run() -> Iterator[dict[str, Any]]:
    for name, train, test in splits("Reuters", "hep-ph-2000", "Inspec", "bibtex"):
        runs = pd.DataFrame(
            {"corpus": name, "method": method, **f1_scores(test.labels, assigned)}
            for seed in SEEDS
            for method, assigned in tags(train, test.texts, seed).items()
        )
        yield from summarise(runs, ["corpus", "method"], ["micro_f1", "macro_f1"]).to_dict(
            "records"
        )
