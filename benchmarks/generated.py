"""Generated corpora of any size. They are for timing only, and their F1 says nothing about real text."""

import numpy as np

from lvq_nb import Corpus


def generate(n_documents: int, n_labels: int, n_terms: int = 100_000) -> Corpus:
    """Each document has up to three labels, 24 words from their topics and 76 from a Zipf background.

    The first label takes every value in turn, so that all are used. The other two follow Zipf's law.
    """
    rng = np.random.default_rng(0)
    words = np.array([f"w{number}x" for number in range(n_terms)], dtype=object)
    topics = rng.integers(n_terms, size=(n_labels, 30))

    def zipf(n: int, offset: int, size: tuple[int, int]) -> np.ndarray:
        weights = 1 / (np.arange(n) + offset)
        return rng.choice(n, size, p=weights / weights.sum())

    texts = []
    labels = []
    for start in range(0, n_documents, 10_000):
        size = min(10_000, n_documents - start)
        in_turn = np.arange(start, start + size) % n_labels
        own = np.column_stack([in_turn, zipf(n_labels, 50, (size, 2))])
        topical = topics[own.repeat(8, axis=1), rng.integers(30, size=(size, 24))]
        texts += map(
            " ".join,
            words[rng.permuted(np.hstack([topical, zipf(n_terms, 20, (size, 76))]), axis=1)],
        )
        labels += [[f"L{label}" for label in row] for row in own.tolist()]
    return Corpus([str(number) for number in range(n_documents)], texts, labels, "generated")
