import pickle
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from lvq_nb import TextVectorizer
from lvq_nb.text import count_words, split_words

TRICKY = "aAbIJ1 ._-'=<\n\x00éÉßİıΣς\u0301\u0307\u030c\u0338\u00ad\u200b\u00a0ﬁ²小のカगे😀+#t’ไม่"


def terms(texts, **options):
    return TextVectorizer(**options).fit(texts).get_feature_names_out().tolist()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.text(TRICKY) | st.text(), max_size=5))
def test_fast_counting_equals_plain_splitting(texts):
    words, counts = count_words(texts)
    found = [Counter(dict(zip(words, row))) for row in counts.toarray()]
    assert found == [Counter(split_words(text)) for text in texts]


@pytest.mark.parametrize(
    "options", [dict(sublinear_tf=True), dict(sublinear_tf=False, min_df=3, max_df=0.2)]
)
def test_weights_match_scikit_learn(news, options):
    ours = TextVectorizer(stop_words=None, stemmer=None, dtype=np.float64, **options)
    theirs = TfidfVectorizer(**options)
    assert (
        abs(ours.fit_transform(news.texts[:900]) - theirs.fit_transform(news.texts[:900])).max()
        < 1e-12
    )
    assert abs(ours.transform(news.texts[900:]) - theirs.transform(news.texts[900:])).max() < 1e-12
    assert ours.vocabulary_ == theirs.vocabulary_


@pytest.mark.parametrize(
    "options, text, expected",
    [
        ({}, "The generously funded interests", ["fund", "generous", "interest"]),
        ({"stemmer": "porter"}, "generously", ["gener"]),
        ({"stemmer": None}, "the Ships", ["ships"]),
        ({"stemmer": lambda word: word[:3]}, "shipping shifts", ["shi"]),
        ({"stop_words": ["Oil"]}, "the OIL", ["the"]),
        ({"language": "spanish"}, "Los barcos y el barco", ["barc"]),
        ({"language": "russian"}, "Пшеница и пшеницы", ["пшениц"]),
        ({"min_length": 1}, "W boson", ["boson", "w"]),
        ({}, "W α 麦", ["α", "麦"]),
    ],
)
def test_terms(options, text, expected):
    assert terms([text], **options) == expected


def test_long_words_and_more_words_than_the_first_table_holds():
    expected = [f"{'x' * (number % 23)}{number}" for number in range(80_000)]
    words, counts = count_words([" ".join(expected), ",".join(expected[::-1]).upper()])
    assert words == expected and (counts.toarray() == 1).all()


def test_pruning_and_the_cap():
    texts = ["oil gas tin zinc", "oil gas tin", "oil gas", "oil"]
    assert terms(texts, min_df=2, max_df=3) == ["gas", "tin"]
    assert terms(texts, min_df=0.75) == terms(texts, max_features=2) == ["gas", "oil"]


def test_texts_without_known_terms_are_zero_rows():
    model = pickle.loads(pickle.dumps(TextVectorizer().fit(pd.Series(["oil gas"], index=[7]))))
    X = model.transform(iter(["", "oil", "the of", "zebra"]))
    assert X.toarray().tolist() == [[0, 0], [0, 1], [0, 0], [0, 0]]
    assert model.transform([]).shape == (0, 2)


@pytest.mark.parametrize(
    "texts, options, message",
    [
        ("one text", {}, r"\[text\]"),
        (["oil", float("nan")], {}, "Text 1 is nan"),
        (pd.DataFrame({"text": ["oil"]}), {}, "one column"),
        (["the of"], {}, "stop words"),
        ([], {}, "vocabulary is empty"),
        (["oil"], {"language": "englsh"}, "'english'"),
        (["oil"], {"stop_words": "english"}, "set language"),
        (["oil"], {"min_df": 1.5}, "min_df"),
    ],
)
def test_bad_input(texts, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        TextVectorizer(**options).fit(texts)
