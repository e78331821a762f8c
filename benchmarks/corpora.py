"""The corpora that the benchmarks use. One that is not in the data folder is skipped, with a message."""

import gzip
import json
import sys
from collections.abc import Iterator

from lvq_nb import Corpus, fetch_banking77, fetch_clinc150, fetch_hep, fetch_reuters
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


def _lines(path: str) -> list[str]:
    return (data_folder() / path).read_text("utf-8").rstrip("\n").split("\n")


def _numbered(name: str, rows: list[tuple[str, list[str]]]) -> Corpus:
    texts, labels = map(list, zip(*rows))
    return Corpus([str(n) for n in range(len(rows))], texts, labels, name)


def sst2(side: str) -> Corpus:
    """Sentences from film reviews, by Socher et al. (2013). A line is 0 or 1, a space and the text."""
    return _numbered("SST-2", [(line[2:], [line[0]]) for line in _lines(f"sst2/{side}.txt")])


def _numbered_labels(path: str, names_path: str) -> Corpus:
    """A file with a text, a tab and the numbers of its labels on each line."""
    names = [name.strip() for name in _lines(names_path)]
    rows = (line.split("\t") for line in _lines(path))
    return _numbered(path, [(row[0], [names[int(n)] for n in row[1].split(",")]) for row in rows])


def thucnews(side: str) -> Corpus:
    """Chinese headlines, from Tsinghua University. The development part is used for training."""
    return _numbered_labels(
        f"thucnews/{'dev' if side == 'train' else side}.txt", "thucnews/class.txt"
    )


def goemotions(side: str) -> Corpus:
    """Comments with 28 emotions, by Demszky et al. (2020)."""
    return _numbered_labels(f"goemotions/{side}.tsv", "goemotions/labels.txt")


def splits(*names: str) -> Iterator[tuple[str, Corpus, Corpus]]:
    """The name, training set and test set of each of these corpora that is present."""
    sources = {
        "Reuters": (is_downloaded("reuters21578"), fetch_reuters),
        "hep-ph-2000": (is_downloaded("hep-ph-2000"), lambda side: fetch_hep(subset=side)),
        "Inspec": ((data_folder() / "inspec.jsonl.gz").exists(), inspec),
        "bibtex": ((data_folder() / "bibtex").exists(), bibtex),
        "banking77": (is_downloaded("banking77"), fetch_banking77),
        "CLINC150": (is_downloaded("clinc150"), fetch_clinc150),
        "SST-2": ((data_folder() / "sst2").exists(), sst2),
        "THUCNews": ((data_folder() / "thucnews").exists(), thucnews),
        "GoEmotions": ((data_folder() / "goemotions").exists(), goemotions),
    }
    for name in names:
        is_present, load = sources[name]
        if is_present:
            yield name, load("train"), load("test")
        else:
            print(f"Skipped {name}: it is not in {data_folder()}", file=sys.stderr)
