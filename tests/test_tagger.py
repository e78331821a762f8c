import pickle

import numpy as np
import pandas as pd
import pytest
from samples import LABELS, PHRASES, TEXTS
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline

from lvq_nb import Corpus, Tagger, evaluate, load_reuters

SINGLE = [row[0] for row in LABELS[:36]]


@pytest.fixture(scope="module")
def tagger():
    return Tagger().fit(TEXTS, LABELS)


def test_reuters_with_no_settings():
    train = load_reuters("train")
    test = load_reuters("test")
    tagger = Tagger().fit(train.texts, train.labels)
    f1 = evaluate(tagger, test).averages.f1
    assert f1["micro"] > 0.885 and f1["category"] > 0.60
    probabilities = tagger.predict_proba(test.texts)
    truth = test.label_matrix().toarray()
    assert (probabilities.max(axis=0) > 0).all(), "no label is discarded"
    for low, high in (0.05, 0.3), (0.3, 0.7), (0.7, 1):
        group = (probabilities > low) & (probabilities <= high)
        assert truth[group].mean() == pytest.approx(probabilities[group].mean(), abs=0.07)


def test_every_way_of_asking_agrees(tagger):
    texts = ["Barley and petroleum", "tankers", "zebra"]
    tags = tagger.predict(texts)
    probabilities = tagger.predict_proba(texts)
    assert list(map(sorted, tags)) == [["grain", "oil"], ["ship"], []]
    assert [tagger.classes_[row > 0].tolist() for row in tagger.decision_function(texts)] == list(
        map(sorted, tags)
    )
    assert tagger.tag(texts)[0] == tagger.suggest(texts[0], limit=2)
    assert [label for label, _ in tagger.tag(texts)[0]] == tags[0]
    assert dict(tagger.suggest(texts[1], None)) == dict(zip(tagger.classes_, probabilities[1]))


def test_a_batch_with_0_1_and_5_labels():
    words = ["oil", "wheat", "gold", "zinc", "cocoa"]
    labels = [
        [w for w, on in zip(words, row) if on]
        for row in np.random.default_rng(0).random((300, 5)) < 0.3
    ]
    tagger = Tagger().fit([" ".join([*row, "news"]) for row in labels], labels)
    assert tagger.mode_ == "any number"
    assert list(map(len, tagger.predict(["news", "gold news", " ".join(words)]))) == [0, 1, 5]


def test_texts_without_evidence(tagger):
    assert tagger.mode_ == "at least one"
    assert tagger.predict(["", "?!", "zebra xylophone", " \n"]) == [[]] * 4
    assert tagger.predict([]) == [] and tagger.predict_proba([]).shape == (0, 3)
    assert tagger.explain("", "oil").terms == []


@pytest.mark.parametrize(
    "names", [["a", "b", "c"], [3, 7, -1], [0.5, 1.0, 2.0], ["NA", "007", "1.10"]], ids=str
)
def test_plain_labels_come_back_plain(names, tmp_path):
    rename = dict(zip(["grain", "oil", "ship"], names))
    index = np.arange(36)[::-1]
    tagger = Tagger().fit(
        pd.Series(TEXTS[:36], index), pd.Series(map(rename.get, SINGLE), index + 5)
    )
    tagger.save(tmp_path / "model")
    for model in tagger, Tagger.load(tmp_path / "model"):
        found = model.predict(["wheat", "crude", "cargo", ""])
        assert found[:3] == names and type(found[3]) is type(names[0])
        np.testing.assert_allclose(model.predict_proba(["wheat and crude", ""]).sum(axis=1), 1)


def test_lists_of_one_label_give_lists_of_exactly_one():
    tagger = Tagger().fit(TEXTS[:36], LABELS[:36])
    assert tagger.mode_ == "exactly one"
    assert list(map(len, tagger.predict(["wheat crude tankers", ""]))) == [1, 1]


def test_labels_that_are_always_on_or_occur_once():
    tagger = Tagger().fit(
        [*TEXTS, "zinc smelters"], [[*row, "news"] for row in [*LABELS, ["metal"]]]
    )
    assert sorted(tagger.predict(["zinc smelters"])[0]) == ["metal", "news"]
    assert tagger.suggest("wheat", 1) == [("news", 1)]
    why = tagger.explain("wheat", "news")
    assert why.terms == [] and why.baseline == why.score > 0


def test_one_label_that_may_be_absent():
    tagger = Tagger().fit(TEXTS, [["oil"] if "oil" in row else [] for row in LABELS])
    assert tagger.predict(["crude", "wheat"]) == [["oil"], []]


def test_explaining_many_texts_gives_what_each_gives_alone(tagger, monkeypatch):
    monkeypatch.setattr("lvq_nb.tuning.SCORES_PER_BATCH", 1)  # Batches of 64 texts.
    texts = [*TEXTS, "", "of the", "Refinery—tanker, refineries", *TEXTS]
    labels = [tagger.classes_[: at % 4].tolist() for at in range(len(texts))]
    alone = [[tagger.explain(text, label) for label in row] for text, row in zip(texts, labels)]
    assert tagger.explain_all(texts, labels) == alone
    assert sorted(alone[len(TEXTS) + 2][1].words) == ["refineries", "refinery", "tanker"]
    assert tagger.explain_all([], []) == []


def test_explanations_use_the_words_of_the_text(tagger):
    why = tagger.explain("The Refineries and a tanker", "oil")
    assert (why.supporting[0].word, why.opposing[0].word) == ("refineries", "tanker")
    top = [term.word for term in tagger.top_terms("ship", 9)]
    assert "harbour cargo" in top and set(top[:6]) <= {"ship", *" ".join(PHRASES["ship"]).split()}
    nearest = tagger.nearest_documents("ship", Corpus(list(map(str, range(72))), TEXTS, LABELS), 3)
    assert all("ship" in row for row in nearest.labels) and nearest.distance.is_monotonic_increasing


def test_unseen_labels_count_as_misses(tagger):
    corpus = Corpus(["a", "b"], ["wheat", "crude"], [["grain", "rice"], ["ship"]])
    found = evaluate(tagger, corpus)
    assert tagger.score(corpus.texts, corpus.labels) == found.averages.f1["micro"] == 0.4
    assert found.averages.f1["category"] == pytest.approx(1 / 3)
    assert found.errors[["id", "missed"]].to_numpy().tolist() == [["b", "ship"], ["a", "rice"]]


def test_the_language_is_used_and_saved(tmp_path):
    Tagger("german").fit(["Die Häuser", "Der Wald"], [["bau"], ["natur"]]).save(tmp_path / "model")
    tagger = Tagger.load(tmp_path / "model")
    assert tagger.language == "german" and tagger.predict(["Wälder"]) == [["natur"]]
    assert tagger.explain("Haus", "bau").supporting[0].word == "haus"
    assert "haus" in tagger.model_.features.terms


def test_threads_do_not_change_the_file(news, tmp_path):
    for jobs in 1, 2:
        Tagger(n_jobs=jobs).fit(news.texts, news.labels).save(tmp_path / f"{jobs}")
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_it_works_in_a_pipeline_and_a_search():
    grid = {"tagger__language": ["english", "french"]}
    search = GridSearchCV(make_pipeline(Tagger()), grid, cv=KFold(3, shuffle=True, random_state=0))
    assert pickle.loads(pickle.dumps(search.fit(TEXTS, LABELS))).predict(["wheat"]) == [["grain"]]
    assert search.best_score_ > 0.9


@pytest.mark.parametrize(
    "texts, labels, message",
    [
        ("one text", ["a"], r"\[text\]"),
        (["oil", None], ["a", "b"], "Text 1 is None"),
        (["oil", "gas"], ["a", "b", "c"], "2 texts but labels for 3"),
        (["oil", "gas"], "ab", "one str"),
        (["oil", "gas"], ["a", np.nan], "Document 1 has the label nan"),
        (["oil", "gas"], pd.Series(["a", None], dtype="string"), "Document 1"),
        (["oil", "gas"], ["a", ["b"]], "Use lists"),
        (["oil", "gas"], ["a", 1], "mix"),
        (["oil", "gas"], np.eye(2), "0/1 matrix"),
        (["oil", "gas"], [[], []], "nothing to learn"),
        ([], [], "nothing to learn"),
        (["...", "--"], ["a", "b"], "vocabulary is empty"),
        (TEXTS, [", ".join(row) for row in LABELS], "Split them at ','"),
        (TEXTS, [";".join(row) for row in LABELS], "Split them at ';'"),
        (TEXTS, [str(row) for row in LABELS], "not split"),
    ],
)
def test_bad_training_data_is_named_and_changes_nothing(tagger, texts, labels, message):
    before = dict(vars(tagger))
    with pytest.raises((TypeError, ValueError), match=message):
        tagger.fit(texts, labels)
    assert all(value is before[name] for name, value in vars(tagger).items())


def test_labels_that_only_look_like_lists_can_be_kept():
    tagger = Tagger(check_labels=False).fit(TEXTS, [", ".join(row) for row in LABELS])
    assert len(tagger.classes_) == 6


def test_bad_questions(tagger):
    with pytest.raises(NotFittedError):
        Tagger().predict(["oil"])
    with pytest.raises(TypeError, match=r"\[text\]"):
        tagger.predict("oil")
    with pytest.raises(ValueError, match="'gas' is not one of"):
        tagger.explain("oil", "gas")
    with pytest.raises(ValueError, match="limit"):
        tagger.suggest("oil", -1)
