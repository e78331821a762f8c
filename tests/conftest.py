import os

import numpy as np
import pytest

from lvq_nb import TextVectorizer, load_reuters

os.environ.setdefault("LVQ_NB_SEEDS", "2")  # The paper notebooks run every cell, but briefly.


@pytest.fixture(scope="session")
def news():
    return load_reuters("train").take(range(1200))


@pytest.fixture(scope="session")
def news_matrix(news):
    return TextVectorizer(min_df=2, dtype=np.float64).fit_transform(news.texts)
