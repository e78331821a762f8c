"""What a tagger must get right on sentences: every word, honest probabilities and honest validation."""

import random

import numpy as np
import pytest
from sklearn.feature_extraction.text import HashingVectorizer

from lvq_nb import ASBC, Corpus, Tagger, TextVectorizer, evaluate, fetch_banking77, load_reuters
from lvq_nb.datasets import is_downloaded

NOUNS = "service", "film", "hotel", "app", "menu"
QUERIES = {
    "card_arrival": [
        "my card has not arrived",
        "when will the card arrive",
        "still waiting for my card",
    ],
    "top_up": ["how do I top up", "the top up failed", "add money to my account"],
    "exchange_rate": [
        "what is the rate for euros",
        "the exchange was wrong",
        "how much is a dollar",
    ],
}


@pytest.fixture(scope="module")
def intents():
    rows = [(text, label) for label, texts in QUERIES.items() for text in texts]
    return Tagger().fit(*zip(*rows))


@pytest.mark.parametrize("as_lists", [False, True], ids=["one label", "a label or none"])
@pytest.mark.parametrize(
    "language, one, other",
    [
        ("de", "gut", "nicht gut"),
        ("french", "content", "pas content"),
        ("ru", "работает", "не работает"),
        ("spanish", "trabajo", "estado"),
        ("english", "C++", "C#"),
        ("english", "I can log in", "I can’t log in"),
        ("english", "dog bites man", "man bites dog"),
        ("english", "😀", "😡"),
        ("chinese", "上海", "海上"),
        ("ja", "良いです", "良くないです"),
        ("th", "อาหารอร่อยมาก", "อาหารไม่อร่อยเลย"),
        ("swahili", "nzuri", "si nzuri"),
    ],
)
def test_the_deciding_word_is_learned(language, one, other, as_lists):
    texts = [f"{noun} {words}" for noun in NOUNS for words in (one, other)] * 4
    labels = [["x1"], []] if as_lists else ["x1", "x2"]
    tagger = Tagger(language).fit(texts, labels * 20)
    assert tagger.predict([f"shop {one}", f"shop {other}"]) == labels


@pytest.mark.parametrize(
    "language, words",
    [("de", "nicht kein"), ("fr", "pas ne état"), ("es", "no trabajo"), ("ru", "не нет")],
)
def test_no_stop_list_holds_a_deciding_word(language, words):
    assert len(TextVectorizer(language, stemmer=None).fit([words]).vocabulary_) == len(
        words.split()
    )


def test_a_users_stop_words_are_ignored_and_saved(tmp_path):
    Tagger(stop_words=["Acme"]).fit(["acme wheat", "crude oil"], [1, 2]).save(tmp_path / "m")
    tagger = Tagger.load(tmp_path / "m")
    assert tagger.stop_words == ["acme"] and tagger.explain("ACME wheat", 1).words == ["wheat"]


def test_a_misspelt_query_is_understood(intents):
    assert intents.predict(["my crad has not arived", "exchnage raet"]) == [
        "card_arrival",
        "exchange_rate",
    ]


def test_unknown_words_lower_confidence(intents):
    texts = ["the top up failed" + " жук ёж шмель щука"[: 6 * n] for n in range(4)] + ["жук"]
    confidence = intents.predict_proba(texts).max(axis=1)
    assert (np.diff(confidence) < 0).all() and confidence[-1] < 0.6


def test_unknown_words_lower_confidence_with_many_labels(news):
    tagger = Tagger().fit(news.texts, news.labels)
    texts = "wheat", "wheat " + " ".join(f"жук{n}" for n in range(30))
    known, diluted = (tagger.explain(text, "wheat").probability for text in texts)
    assert diluted < known - 0.05


def test_texts_with_no_known_word_are_counted(intents):
    corpus = Corpus(list("abc"), ["top up", "zzz qqq?", ""], [["top_up"]] * 3, "three")
    assert "guesses at best: 2." in evaluate(intents, corpus).summary()


def test_a_label_is_found_by_its_name_alone():
    tagger = Tagger().fit(
        ["where is it", "how much", "it broke"], ["LateDelivery", "price_list", "repair"]
    )
    assert tagger.predict(["delivery", "a list of prices"]) == ["LateDelivery", "price_list"]


def test_contributions_add_up_to_the_linear_score_and_name_real_phrases(intents):
    text = "Topping up my crad has failed!"
    why = intents.explain(text, "top_up")
    predictor = intents.model_.predictor
    [decisions] = predictor.decide(intents.model_.features.transform([text]))
    score = decisions.scores[0, 2] - predictor.linear.biases_of(np.array([2]))[0]
    assert sum(why.contributions) == pytest.approx(score, rel=1e-4)
    assert "topping up" in why.words and all(word in text.lower() for word in why.words)


@pytest.mark.parametrize("near", [False, True], ids=["exact", "nearly"])
def test_repeats_do_not_flatter_validation(near):
    pick = random.Random(0)
    texts = [" ".join(f"w{pick.randrange(3000)}" for _ in range(20)) for _ in range(400)]
    texts = [f"{text} {extra * near}" for extra in ("", "again", "fwd") for text in texts]
    labels = pick.choices(range(5), k=400) * 3  # Nothing to learn, so 0.2 is the truth.
    assert Tagger().fit(texts, labels).report_.f1.mean() < 0.3
    assert (
        ASBC().fit(TextVectorizer().fit_transform(texts), labels).report_.validation_f1.mean() < 0.3
    )


def test_order_does_nothing_to_a_bag_of_words():
    bags = load_reuters("test").texts[:50]
    plain, led = (TextVectorizer(lead_weight=lead).fit_transform(bags) for lead in (0, 2))
    assert (plain != led).nnz == 0
    features = Tagger().fit(bags, ["a", "b"] * 25).model_.features
    assert features.reading.lead_weight == 0 and len(features.pairs) == 0


def test_the_second_stage_holds_no_single_document(news):
    vote = Tagger().fit(news.texts, news.labels).model_.predictor.vote
    assert 1 < vote.cells.shape[1] <= len(news) / 8


def test_hashed_features_cost_only_their_columns_in_use(news):
    X = HashingVectorizer(n_features=2**24, alternate_sign=False).transform(news.texts)
    Y = news.label_matrix()
    model = ASBC().fit(X[:1000], Y[:1000])
    assert model.score(X[1000:], Y[1000:]) > 0.7
    assert model.n_features_in_ == 2**24 and len(model.predictor_.origin) < 20_000


@pytest.mark.skipif(not is_downloaded("banking77"), reason="banking77 is not downloaded")
def test_probabilities_on_real_queries_are_calibrated():
    queries = fetch_banking77("train")
    train, test = (queries.take(range(first, len(queries), 5)) for first in (0, 1))
    tags = Tagger().fit(train.texts, train.labels).tag(test.texts)
    accuracy = np.mean([[tag.label] == truth for [tag], truth in zip(tags, test.labels)])
    assert accuracy > 0.8 and abs(np.mean([tag.probability for [tag] in tags]) - accuracy) < 0.04
