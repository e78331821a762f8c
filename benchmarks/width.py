"""Every feature, on a small and a large generated corpus, so that none is left slow unnoticed."""

import csv
import gzip
import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import openpyxl
import pandas as pd
from sklearn.svm import LinearSVC

from lvq_nb import (
    ASBC,
    Corpus,
    LVQClassifier,
    Rocchio,
    Tagger,
    TextVectorizer,
    evaluate,
    read_corpus,
    score_table,
)
from lvq_nb.lvq import RULES

from .generated import generate
from .timing import timed


def write_files(corpus: Corpus, folder: Path) -> dict[str, Path]:
    """The corpus in each of the formats that large corpora come in."""
    names = {
        "CSV": "a.csv",
        "xlsx": "a.xlsx",
        "gzipped JSON Lines": "a.jsonl.gz",
        "a JSON array": "a.json",
        "Parquet": "a.parquet",
        "fastText": "a.txt",
        "a folder": "a",
    }
    paths = {kind: folder / name for kind, name in names.items()}
    rows = [["id", "text", "labels"], *zip(corpus.ids, corpus.texts, map(";".join, corpus.labels))]
    with paths["CSV"].open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    sheet = (book := openpyxl.Workbook(write_only=True)).create_sheet()
    with (
        gzip.open(paths["gzipped JSON Lines"], "wt") as lines,
        paths["fastText"].open("w") as fasttext,
    ):
        sheet.append(rows[0])
        for row, labels in zip(rows[1:], corpus.labels):
            sheet.append(row)
            print(json.dumps(dict(zip(rows[0], row))), file=lines)
            print(*(f"__label__{label}" for label in labels), row[1], file=fasttext)
            (subfolder := paths["a folder"] / labels[0]).mkdir(parents=True, exist_ok=True)
            (subfolder / row[0]).write_text(row[1])
    book.save(paths["xlsx"])
    frame = pd.DataFrame({"id": corpus.ids, "text": corpus.texts, "labels": corpus.labels})
    frame.to_json(paths["a JSON array"], orient="records")
    frame.to_parquet(paths["Parquet"])
    return paths


def features(corpus: Corpus, folder: Path) -> dict[str, Callable[[], Any]]:
    X = TextVectorizer(min_df=2).fit_transform(corpus.texts)
    Y = corpus.label_matrix()
    y = np.array(list(map(min, corpus.labels)))
    tagger = Tagger().fit(corpus.texts, corpus.labels)
    model = folder / "model.lvq"
    text = corpus.texts[0]
    label = corpus.labels[0][0]

    # The rules get a low rate, because OLVQ1 diverges on these thirty overlapping classes at its usual one.
    def lvq(*arguments: Any, **settings: Any) -> Callable[[], Any]:
        return partial(LVQClassifier(*arguments, random_state=0, **settings).fit, X, y)

    return {
        **{
            f"LVQClassifier, {rule}, 2 vectors a class": lvq(rule, 2, learning_rate=0.01)
            for rule in RULES
        },
        **{
            f"The same, margin, start {start}": lvq("margin", 2, start=start)
            for start in ("rows", "kmeans")
        },
        "LVQClassifier(), automatic size": lvq(),
        "partial_fit, one batch": lambda: LVQClassifier().partial_fit(X, y, classes=y),
        "ASBC with LVQ1, the SVM and Rocchio": partial(
            ASBC([LVQClassifier("lvq1", 2), LinearSVC(), Rocchio()]).fit, X, Y
        ),
        "score_table": partial(score_table, Y, Y),
        "Tagger.fit": partial(Tagger().fit, corpus.texts, corpus.labels),
        "predict, all texts": partial(tagger.predict, corpus.texts),
        "evaluate, all texts": partial(evaluate, tagger, corpus),
        "explain_all, all texts": partial(tagger.explain_all, corpus.texts, corpus.labels),
        "nearest_documents": partial(tagger.nearest_documents, label, corpus),
        "suggest": partial(tagger.suggest, text),
        "explain": partial(tagger.explain, text, label),
        "top_terms": partial(tagger.top_terms, label),
        "save": partial(tagger.save, model),
        "load": partial(Tagger.load, model),
        **{
            f"read_corpus, {kind}": partial(read_corpus, path)
            for kind, path in write_files(corpus, folder).items()
        },
    }


def run() -> Iterator[dict[str, Any]]:
    times: dict[str, dict[str, Any]] = {}
    for n_documents, n_labels in (300, 8), (15_000, 30):
        with tempfile.TemporaryDirectory() as folder:
            for name, work in features(
                generate(n_documents, n_labels, 20_000), Path(folder)
            ).items():
                times.setdefault(name, {"work": name})[f"ms_for_{n_documents:,}_texts"] = (
                    1000 * timed(work, 3)[0]
                )
    yield from times.values()
