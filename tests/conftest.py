import numpy as np
import pytest

from lvq_nb import TextVectorizer, load_reuters


@pytest.fixture(scope="session")
def news():
    return load_reuters("train").take(range(1200))


@pytest.fixture(scope="session")
def news_matrix(news):
    return TextVectorizer(min_df=2, dtype=np.float64).fit_transform(news.texts)
