"""Build reuters.npz from NLTK's copy of the corpus: python data/build_reuters.py CORPORA/reuters"""

import html
import sys
from pathlib import Path

import numpy as np

from lvq_nb.text import count_words


def build(source: Path, target: Path) -> None:
    rows = [line.split(maxsplit=1) for line in (source / "cats.txt").read_text().splitlines()]
    rows.sort(key=lambda row: int(Path(row[0]).name))
    texts = [html.unescape((source / name).read_text("latin-1")) for name, _ in rows]

    # Alphabetical columns keep no trace of word order, and the gaps between them compress well.
    words, counts = count_words(texts)
    counts = counts[:, np.argsort(words)].astype(int)
    counts.sort_indices()
    columns = np.split(counts.indices, counts.indptr[1:-1])
    gaps = np.concatenate([np.diff(row, prepend=0) for row in columns])
    np.savez_compressed(
        target,
        ids=np.array([Path(name).name for name, _ in rows]),
        is_test=np.array([name.startswith("test/") for name, _ in rows]),
        topics=np.array([topics.strip() for _, topics in rows]),
        lengths=np.array([len(" ".join(text.split())) for text in texts]),
        words=np.sort(words),
        sizes=np.diff(counts.indptr),
        gaps=gaps.astype(np.min_scalar_type(gaps.max())),
        counts=counts.data.astype(np.min_scalar_type(counts.data.max())),
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(__file__).with_name("reuters.npz"))
