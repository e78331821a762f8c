"""One small corpus, and helpers that write it in the layouts that people have."""

import csv
import io
import json
import random

WORDS = {
    "apple": "orchard cider blossom core russet pip",
    "chess": "rook pawn gambit bishop castling mate",
    "opera": "aria tenor libretto overture diva chorus",
    "train": "platform sleeper signal carriage rail ticket",
}
NAMES = list(WORDS)
_random = random.Random(1)
LABELS = [_random.sample(NAMES, _random.choice([1, 1, 2, 3])) for _ in range(60)]
TEXTS = [
    "we spoke of "
    + " ".join(w for name in row for w in _random.sample(WORDS[name].split(), 4))
    + f" on day {n}"
    for n, row in enumerate(LABELS)
]
DOCUMENTS = list(zip(TEXTS, LABELS))
JOINED = [(text, ";".join(row)) for text, row in DOCUMENTS]


def delimited(*rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(rows)
    return out.getvalue()


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def save(folder, content, name="a.csv"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def same(corpus, texts=TEXTS, labels=LABELS):
    """Require these texts and labels. The order of a document's labels does not matter."""
    assert corpus.texts == list(texts)
    assert list(map(sorted, corpus.labels)) == list(map(sorted, labels))
