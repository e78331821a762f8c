"""Every usual way of writing labels gives the same labels, and a name is never taken for a list."""

import json

import pytest
from layouts import DOCUMENTS, LABELS, NAMES, TEXTS, delimited, json_lines, same, save

from lvq_nb import Tagger, read_corpus

CELLS = {
    **{
        mark: mark.join
        for mark in [
            ",",
            ", ",
            " ",
            "#",
            "/",
            " / ",
            "+",
            " & ",
            " and ",
            "_",
            "::",
            " - ",
            "、",
            "\t",
        ]
    },
    "angle brackets": lambda row: "".join(f"<{name}>" for name in row),
    "bars round": lambda row: f"|{'|'.join(row)}|",
    "java": lambda row: f"[{', '.join(row)}]",
    "brackets only for several": lambda row: f"[{', '.join(row)}]" if row[1:] else row[0],
    "brackets and spaces": lambda row: f"[{' '.join(row)}]",
    "each in brackets": lambda row: "".join(f"[{name}]" for name in row),
    "postgres": lambda row: "{" + ",".join(row) + "}",
    "r": lambda row: f"c({', '.join(map(json.dumps, row))})",
    "quoted": lambda row: ", ".join(map(json.dumps, row)),
    "numpy": lambda row: f"array({row}, dtype=object)",
    "hashtags": lambda row: " ".join(f"#{name}" for name in row),
    "tuple": lambda row: str(tuple(row)),
    "objects": lambda row: str([{"id": 7, "name": name} for name in row]),
    "choices": lambda row: json.dumps({"choices": row}) if row[1:] else row[0],
    "taxonomy": lambda row: json.dumps([{"taxonomy": [["all", name] for name in row]}]),
    "mapping": lambda row: str({name: name in row for name in NAMES}),
    "mixed marks": lambda row: ("; " if "opera" in row else ", ").join(row),
    "closing comma": lambda row: "".join(f"{name}, " for name in row),
    "closing stop": lambda row: "; ".join(row) + "." * (len(row) == 3),
    "some capitals": lambda row: ";".join(row).title() if row[1:] == ["opera"] else ";".join(row),
}


def read_cells(folder, cells, **options):
    rows = [(f"text {n}", cell) for n, cell in enumerate(cells)]
    return read_corpus(save(folder, delimited(["text", "tags"], *rows)), **options)


@pytest.mark.parametrize("way", CELLS)
def test_several_labels_in_a_cell(tmp_path, way):
    labels = read_cells(tmp_path, map(CELLS[way], LABELS)).labels
    assert list(map(sorted, labels)) == list(map(sorted, LABELS))


@pytest.mark.parametrize("between", [" ", ",", ", ", ";"])
def test_a_uri_is_one_label_with_or_without_brackets(tmp_path, between):
    uris = [[f"http://example.org/Terms/{name}" for name in row] for row in LABELS]
    cells = [
        between.join(f"<{uri}>" if n % 2 else uri for uri in row) for n, row in enumerate(uris)
    ]
    assert read_cells(tmp_path, cells).labels == uris


@pytest.mark.parametrize(
    "names",
    [
        ["good", "very good", "bad", "very bad", "not bad", "not good"],
        ["card lost", "card arrival", "top up", "top up failed", "card", "pending top up"],
        [
            "card_lost",
            "card_fee",
            "top_up",
            "top_up_fee",
            "fee",
            "food and drink",
            "food",
            "arts and crafts",
        ],
        ["Lyon, France", "Nice, France", "Bonn, Germany", "Ulm, Germany"],
        ["sport", "sport/tennis", "sport/golf", "arts", "arts/film", "arts/opera"],
        ["comp.graphics", "sci.space", "sci.med", "hep-ph", "hep-ex", "astro-ph"],
        ["0-10", "10-20", "20-30", "30-40", "1.1", "1.2", "2.1"],
        ["C", "C#", "C++", "A", "A-", "A+", "W", "W'", "5", "<5", ">5", ".NET", "NET", "-1", "1"],
        ["H01L 21/02", "H01L 23/00", "G06F 21/02", "G06F 17/30"],
        ["[removed]", "Mercury (planet)", "Mercury", "R&D", "Q&A"],
    ],
    ids=lambda names: names[1],
)
def test_names_stay_whole(tmp_path, names):
    assert read_cells(tmp_path, names * 9).classes == sorted(names)


def test_inverted_headings_in_lists_stay_whole(tmp_path):
    names = [
        "Genes",
        "Genes, Plant",
        "Genes, Viral",
        "Aged",
        "Aged, 80 and over",
        "Plants",
        "DNA, Plant",
    ]
    cells = [f"{first}; {second}" for first in names for second in names]
    assert read_cells(tmp_path, cells).classes == sorted(names)


def test_case_is_merged_counted_and_can_be_kept(tmp_path, caplog):
    cells = ["Opera", "opera", "OPERA", "opera", "Chess"]
    assert read_cells(tmp_path, cells).classes == ["Chess", "opera"]
    assert "were merged: 2" in caplog.text
    assert len(read_cells(tmp_path, cells, keep_case=True).classes) == 4


def flags(row, yes=1, no=0):
    return [yes if name in row else no for name in NAMES]


PAIRS = [(n, text, name) for n, (text, row) in enumerate(DOCUMENTS) for name in row]
PADDED = [(text, *row, "", "")[:4] for text, row in DOCUMENTS]
TABLES = {
    "join": [["id", "text", "tag"], *PAIRS],
    "join, sorted by label": [["id", "text", "tag"], *sorted(PAIRS, key=lambda pair: pair[2])],
    "join, no id": [["text", "tag"], *(pair[1:] for pair in PAIRS)],
    "join, an id for each row": [
        ["id", "text", "tag"],
        *((n, *p[1:]) for n, p in enumerate(PAIRS)),
    ],
    "join, text once": [
        ["id", "text", "tag"],
        *((n, text * (name == LABELS[n][0]), name) for n, text, name in PAIRS),
    ],
    "0/1 columns": [["text", *NAMES], *((text, *flags(row)) for text, row in DOCUMENTS)],
    "ticked columns": [["text", *NAMES], *((t, *flags(row, "x", "")) for t, row in DOCUMENTS)],
    "true/false columns": [["text", *NAMES], *((t, *flags(r, True, False)) for t, r in DOCUMENTS)],
    "numbered": [["text", "Tag", "Tag 2", "Tag 3"], *PADDED],
    "numbered, short rows": [["text", "tag1", "tag2", "tag3"], *((t, *r) for t, r in DOCUMENTS)],
    "one name repeated": [["text", "Labels", "Labels", "Labels"], *PADDED],
    "beyond the header": [["text", "tags"], *((text, *row) for text, row in DOCUMENTS)],
    "beyond the header, padded": [["text", "tags", "", ""], *PADDED],
}


@pytest.mark.parametrize("layout", TABLES)
def test_labels_over_several_rows_or_columns(tmp_path, layout):
    corpus = read_corpus(save(tmp_path, delimited(*TABLES[layout])))
    same(corpus.take(map(corpus.texts.index, TEXTS)))
    assert len(corpus) == len(TEXTS)


def test_a_list_of_one_column_is_one_label_and_a_name_is_two_classes(tmp_path):
    path = save(tmp_path, "text,spam\nbuy now,1\nhello,0\n")
    assert read_corpus(path, label_column=["spam"]).labels == [["spam"], []]
    assert read_corpus(path, label_column="spam").labels == [["1"], ["0"]]


@pytest.mark.parametrize("write", [str, lambda row: " ".join(map(str, row))])
def test_lists_of_zeros_and_ones_give_positions(tmp_path, write):
    labels = read_cells(tmp_path, [write(flags(row)) for row in LABELS]).labels
    assert labels == [sorted(str(NAMES.index(name)) for name in row) for row in LABELS]


def test_texts_that_repeat_by_chance_stay_apart(tmp_path):
    rows = [(text, row[0]) for text, row in DOCUMENTS] + [("thanks", "apple")] * 9
    corpus = read_corpus(save(tmp_path, delimited(["text", "tag"], *rows, ("thanks", "chess"))))
    assert len(corpus) == 70 and "--merge-rows" in corpus.summary()


def test_fit_takes_mappings():
    mappings = [dict(zip(NAMES, flags(row, 1.0, 0.0))) for row in LABELS]
    assert Tagger().fit(TEXTS, mappings).predict(TEXTS) == Tagger().fit(TEXTS, LABELS).predict(
        TEXTS
    )
    with pytest.raises(ValueError, match="Document 0 maps 'apple' to 0.5"):
        Tagger().fit(TEXTS, [{"apple": 0.5}] * len(TEXTS))


def test_fit_advises_splitting_uris_at_the_space():
    cells = [" ".join(f"<http://example.org/{name}>" for name in row) for row in LABELS]
    with pytest.raises(ValueError, match="Split them at ' '"):
        Tagger().fit(TEXTS, cells)


def choices(row, **more):
    return {"result": [{"from_name": "kind", "type": "choices", "value": {"choices": row}}]} | more


def task(text, *annotations):
    guess = [choices(["wrong"])]
    return {
        "data": {"text": text, "label": "old"},
        "annotations": annotations,
        "predictions": guess,
    }


EXPORTS = {
    "label studio": json.dumps(
        [task(t, choices(r), choices(["x"], was_cancelled=True)) for t, r in DOCUMENTS]
    ),
    "label studio, ground truth": json.dumps(
        [task(t, choices(["x"]), choices(r, ground_truth=True)) for t, r in DOCUMENTS]
    ),
    "label studio, brief": json.dumps(
        [
            {"text": t, "topic": {"choices": r} if r[1:] else r[0], "annotator": 1}
            for t, r in DOCUMENTS
        ]
    ),
    "doccano": json_lines({"id": n, "data": t, "label": r} for n, (t, r) in enumerate(DOCUMENTS)),
    "prodigy": json_lines(
        {"text": t + " no" * (answer != "accept"), "accept": r, "answer": answer}
        for t, r in DOCUMENTS
        for answer in ("reject", "accept", "ignore")
    ),
    "prodigy, numbered options": json_lines(
        {
            "text": t,
            "options": [{"id": n, "text": name} for n, name in enumerate(NAMES)],
            "accept": list(map(NAMES.index, r)),
            "answer": "accept",
        }
        for t, r in DOCUMENTS
    ),
    "prodigy, one label a task": json_lines(
        {"text": t, "label": x, "answer": "accept"} for _, t, x in PAIRS
    ),
    "spacy": json_lines(
        {"text": t, "cats": dict(zip(NAMES, flags(r, 1.0, 0.0)))} for t, r in DOCUMENTS
    ),
    "spacy, pairs": json.dumps([[t, {"cats": dict(zip(NAMES, flags(r)))}] for t, r in DOCUMENTS]),
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_annotation_tools(tmp_path, tool):
    same(read_corpus(save(tmp_path, EXPORTS[tool], "export")))


def test_prodigy_on_one_label(tmp_path):
    answers = {"aria": "accept", "rook": "reject", "pip": "ignore"}
    tasks = [{"text": text, "label": "opera", "answer": answers[text]} for text in answers]
    same(
        read_corpus(save(tmp_path, json_lines(tasks), "a.jsonl")), ["aria", "rook"], [["opera"], []]
    )


SPAN = {"start": 0, "end": 4, "labels": ["PER"]}


@pytest.mark.parametrize(
    "records, cause",
    [
        ([task("aria", choices(["opera"]), choices(["chess"]))], "annotators disagree"),
        ([task("aria", {"result": [{"value": SPAN}]})], "spans"),
        ([task("aria", {"result": None})], "not in a form"),
        ([{"text": "aria", "label": [SPAN]}], "spans"),
        ([{"text": "aria", "spans": [SPAN], "answer": "accept"}], "spans"),
        ([["an aria for two tenors and a chorus", {"entities": [[0, 4, "PER"]]}]], "spans"),
        ([{"text": x, "label": x, "answer": "reject"} for x in NAMES], "one label at a time"),
    ],
)
def test_annotations_that_give_no_labels_for_a_text(tmp_path, records, cause):
    with pytest.raises(ValueError, match=cause):
        read_corpus(save(tmp_path, json.dumps(records), "a.json"))
