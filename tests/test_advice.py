"""Where a file is ambiguous the reader stops, and doing what it says gives the right corpus."""

import argparse
import ast
import json
import re
import shlex

import pytest
from layouts import DOCUMENTS, JOINED, LABELS, NAMES, TEXTS, delimited, same, save

from lvq_nb import read_corpus
from lvq_nb.cli.shared import add_file_options, add_unlabelled_option, read_labelled

FIRST = [row[:1] for row in LABELS]
PLACES = ["Lyon, France", "Nice, France", "Paris, France", "France"] * 15
HEADLINES = [f"About day {n}" for n in range(60)]
BLURBS = [f"a short note for day {n}" for n in range(60)]
RARE = [[f"term {3 * n + k}" for k in range(1 + n % 4)] for n in range(60)]
VOTES = [(n, text, name, who) for n, text in enumerate(TEXTS) for who, name in enumerate(NAMES[:2])]
ODD = ("a note on a very rare kind of thing", "Fossil fish of Old Red Sandstone")


def table(header, *columns):
    return delimited(header, *zip(*columns))


def joined(*columns):
    return list(map("\n".join, zip(*columns)))


CELLS = [cell for _, cell in JOINED]
QUEUES = [name for [name] in FIRST]
# Each file, and the texts and labels that each piece of advice in its message should give.
CASES = {
    "two label columns": (
        table(["text", "labels", "tags"], TEXTS, CELLS, ["old"] * 60),
        [(TEXTS, LABELS), (TEXTS, [[*row, "old"] for row in LABELS])],
    ),
    "unknown label column": (
        table(["year", "text", "owner's\nqueue"], [2020] * 60, TEXTS, QUEUES),
        [(TEXTS, FIRST)],
    ),
    "mail": (
        table(["subject", "body", "queue"], HEADLINES, TEXTS, QUEUES),
        [(joined(HEADLINES, TEXTS), FIRST)],
    ),
    "0/1 columns among others": (
        delimited(
            ["text", "site", *NAMES],
            *((t, "web", *(int(x in r) for x in NAMES)) for t, r in DOCUMENTS),
        ),
        [(TEXTS, LABELS)],
    ),
    "prose that outweighs the summary": (
        table(["summary", "story", "tags"], HEADLINES, TEXTS, CELLS),
        [(joined(HEADLINES, TEXTS), LABELS), (HEADLINES, LABELS)],
    ),
    "two columns of prose and no header": (
        table([], CELLS, BLURBS, TEXTS),
        [(joined(BLURBS, TEXTS), LABELS), (BLURBS, LABELS)],
    ),
    "no column of prose": (
        table(["word", "tag"], ["oboe", "rook"], "ab"),
        [(["oboe", "rook"], ["a", "b"])],
    ),
    "names with commas": (
        table(["text", "label"], TEXTS, PLACES),
        [(TEXTS, [place.split(", ") for place in PLACES]), (TEXTS, [[place] for place in PLACES])],
    ),
    "keywords that seldom recur": (
        table(["text", "keywords"], TEXTS, map(", ".join, RARE)),
        [(TEXTS, RARE), (TEXTS, [[", ".join(row)] for row in RARE])],
    ),
    "rare labels beyond the header": (
        delimited(["text", "tags"], *((text, *row) for text, row in zip(TEXTS, RARE))),
        [(TEXTS, RARE)],
    ),
    "annotators": (
        delimited(["id", "text", "label", "annotator"], *VOTES),
        [(TEXTS, [NAMES[:2]] * 60), ([v[1] for v in VOTES], [[v[2]] for v in VOTES])],
    ),
    "header or document": (
        "red fox,wild\nold dog,tame\nbig cat,zoo\n",
        [None, (["red fox", "old dog", "big cat"], [["wild"], ["tame"], ["zoo"]])],
    ),
    "description or document": (
        delimited(["text", "tags"], ODD, *JOINED),
        [(TEXTS, LABELS), ([ODD[0], *TEXTS], [[ODD[1]], *LABELS])],
    ),
    "parts of a JSON file": (
        json.dumps({"train": DOCUMENTS, "test": DOCUMENTS[:9]}),
        [(TEXTS, LABELS)],
    ),
}


def command(*words):
    add_file_options(parser := argparse.ArgumentParser())
    add_unlabelled_option(parser)
    return read_labelled(parser.parse_args(list(map(str, words))))


def pieces_of_advice(message):
    """Each as words for the command, and as options for read_corpus."""
    for words, option, value in re.findall(
        r"(--\w.*?) \(in Python, (\w+)=(.*?)\)(?:[.,]| to)", message
    ):
        yield shlex.split(words), {option: ast.literal_eval(value)}


@pytest.mark.parametrize("case", CASES)
def test_following_the_advice(tmp_path, case):
    content, outcomes = CASES[case]
    path = save(tmp_path, content)
    with pytest.raises(ValueError) as refusal:
        command(path)
    pieces = list(pieces_of_advice(str(refusal.value)))
    assert len(pieces) == len(outcomes), refusal.value
    for (words, options), outcome in zip(pieces, outcomes):
        if outcome:
            same(command(path, *words), *outcome)
            same(read_corpus(path, **options), *outcome)
        else:  # The first row is now the header, and the next question is about its names.
            with pytest.raises(ValueError, match="--label-column 'wild'"):
                command(path, *words)


def test_markup_can_be_one_document(tmp_path):
    path = save(tmp_path, page := "<html>\n<p>An aria</p>\n</html>", "page.txt")
    with pytest.raises(ValueError) as refusal:
        read_corpus(path)
    [(_, whole), (_, lines)] = pieces_of_advice(str(refusal.value))
    same(read_corpus(path, **whole), [page], [[]])
    same(read_corpus(path, **lines), page.splitlines(), [[]] * 3)


def test_train_and_test_folders_are_not_labels(tmp_path):
    for name in "train/pos/a", "train/neg/b", "test/neg/c":
        save(tmp_path, name, name)
    with pytest.raises(ValueError, match="not labels") as refusal:
        read_corpus(tmp_path)
    part = str(refusal.value).rpartition("such as ")[2]
    same(read_corpus(part), ["train/neg/b", "train/pos/a"], [["neg"], ["pos"]])


@pytest.mark.parametrize(
    "content, size, classes",
    [
        (table(["text", "tags", "remark"], TEXTS, CELLS, BLURBS), len(TEXTS[0] + BLURBS[0]) + 1, 4),
        (table(["text", "tags"], TEXTS, ["Opera", "opera", "opera"] * 20), len(TEXTS[0]), 2),
    ],
    ids=["ignored prose", "merged case"],
)
def test_following_the_advice_of_a_note(tmp_path, content, size, classes):
    path = save(tmp_path, content)
    [(words, _)] = pieces_of_advice(read_corpus(path).summary())
    corpus = command(path, *words)
    assert (len(corpus.texts[0]), len(corpus.classes)) == (size, classes)
