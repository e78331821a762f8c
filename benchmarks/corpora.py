"""The corpora that the benchmarks use. One that is not in the data folder is skipped, with a message."""

import gzip
import json
import sys
from collections.abc import Iterator

from lvq_nb import Corpus, fetch_hep, fetch_reuters
from lvq_nb.datasets import data_folder, is_downloaded


def inspec(side: str) -> Corpus:
    """Hulth's 2,000 abstracts with their controlled terms. Its validation part is used for training."""
    with gzip.open(data_folder() / "inspec.jsonl.gz") as file:
        rows = [
            row for row in map(json.loads, file) if (row["split"] == "test") == (side == "test")
        ]
    texts = [f"{row['title']}\n{row['text']}" for row in rows]
    return Corpus([row["id"] for row in rows], texts, [row["labels"] for row in rows], "inspec")


def bibtex(side: str) -> Corpus:
    """Mulan's binary word vectors, each as the text of its words."""
    lines = (data_folder() / "bibtex" / f"bibtex-{side}.arff").read_text().splitlines()
    names = [line.split()[1] for line in lines if line.startswith("@attribute")]
    rows = [
        [names[int(cell.split()[0])] for cell in line[1:].split(",")]
        for line in lines
        if line[:1] == "{"
    ]
    texts = [" ".join(name for name in row if not name.startswith("TAG_")) for row in rows]
    labels = [
        [name.removeprefix("TAG_") for name in row if name.startswith("TAG_")] for row in rows
    ]
    return Corpus([str(n) for n in range(len(rows))], texts, labels, "bibtex")


def splits(*names: str) -> Iterator[tuple[str, Corpus, Corpus]]:
    """The name, training set and test set of each of these corpora that is present."""
    sources = {
        "Reuters": (is_downloaded("reuters21578"), fetch_reuters),
        "hep-ph-2000": (is_downloaded("hep-ph-2000"), lambda side: fetch_hep(subset=side)),
        "Inspec": ((data_folder() / "inspec.jsonl.gz").exists(), inspec),
        "bibtex": ((data_folder() / "bibtex").exists(), bibtex),
    }
    for name in names or sources:
        is_present, load = sources[name]
        if is_present:
            yield name, load("train"), load("test")
        else:
            print(f"Skipped {name}: it is not in {data_folder()}", file=sys.stderr)
