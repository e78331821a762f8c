"""Each format and each arrangement of columns gives the same corpus, whatever the file is called."""

import gzip
import io
import json
import sys
import zipfile

import openpyxl
import pandas as pd
import pytest
from layouts import DOCUMENTS, JOINED, LABELS, TEXTS, delimited, json_lines, same, save

from lvq_nb import read_corpus
from lvq_nb.corpus import ReadOptions, stream_records

FRAME = pd.DataFrame({"text": TEXTS, "labels": LABELS})
NUMBERED = [(f"T-{n}", f"2026-05-{n % 28 + 1:02}", *row) for n, row in enumerate(JOINED)]


def workbook(rows, merged=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def tagged(write):
    return "".join(write(n, text[:11], text[12:], row) for n, (text, row) in enumerate(DOCUMENTS))


FILES = {
    "a.csv": delimited(["text", "labels"], *JOINED),
    "no header.csv": delimited(*JOINED),
    "no header.tsv": delimited(*(row[::-1] for row in JOINED), delimiter="\t"),
    "apostrophes.csv": delimited(*JOINED, delimiter=";", quotechar="'"),
    "hint.csv": "sep=~\r\n" + delimited(["text", "labels"], *JOINED, delimiter="~"),
    "heading of two lines.csv": delimited(["No.", "Date of\nentry", "Text", "Tags"], *NUMBERED),
    "unknown text column.csv": delimited(["Nr", "Datum", "Inhalt", "Tags"], *NUMBERED),
    "survey.csv": delimited(
        ["id", "date", "text", "tags"],
        ["Response ID", "Recorded Date", "What did you talk about on that day?", "Themes"],
        *[[json.dumps({"ImportId": name}) for name in ("_recordId", "date", "QID1", "QID2")]],
        *NUMBERED,
    ),
    "units.csv": delimited(["id", "date", "text", "tags"], ["", "-", "", ""], *NUMBERED),
    "repository.csv": delimited(["dc.description.abstract[en]", "dc.subject"], *JOINED),
    "text to labels.json": json.dumps(dict(DOCUMENTS)),
    "types.csv": delimited(["text", "tags"], ["string", "string"], *JOINED),
    "array.json": FRAME.to_json(orient="records"),
    "indented.json": FRAME.to_json(orient="records", indent=2),
    "columns.json": FRAME.to_json(),
    "index.json": FRAME.to_json(orient="index"),
    "split.json": FRAME.to_json(orient="split"),
    "table.json": FRAME.to_json(orient="table"),
    "wrapped.json": json.dumps({"title": "My notes", "items": FRAME.to_dict("records")}),
    "pairs.json": json.dumps(DOCUMENTS),
    "one after another.json": "\n".join(json.dumps(r, indent=1) for r in FRAME.to_dict("records")),
    "a.parquet": FRAME.to_parquet(),
    "a.xlsx": workbook([["text", "labels"], *JOINED]),
    "no header.xlsx": workbook(JOINED),
    "a.ris": "Provider: A library\n\n"
    + tagged(
        lambda n, start, rest, row: (
            f"TY  - JOUR\nN2  - {start}\n{rest}\nAU  - Anon\nKW  - "
            + ("\n" if n % 2 else "\nKW  - ").join(row)
            + "\nER  - \n\n"
        )
    ),
    "a.nbib": tagged(
        lambda n, start, rest, row: (
            f"PMID- {n}\nAB  - {start} \n      {rest}\nFAU - Anon\n"
            + "".join(f"MH  - *{name}/history\n" for name in row)
            + "\n"
        )
    ),
    "savedrecs.txt": "FN An export\nVR 1.0\n"
    + tagged(
        lambda n, start, rest, row: (
            f"PT J\nAU Anon\n   Other\nTI {start}\n   {rest}\nDE "
            + ";\n   ".join(row)
            + f"\nID OTHER; WORDS\nUT WOS:{n}\nER\n\n"
        )
    )
    + "EF\n",
    "savedrecs.tsv": delimited(
        ["PT", "TI", "DE", "ID", "UT"],
        *(("J", *row, "OTHER", f"WOS:{n}") for n, row in enumerate(JOINED)),
        delimiter="\t",
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_under_its_own_name_another_name_and_none(tmp_path, monkeypatch, name):
    path = save(tmp_path, FILES[name], name)
    same(corpus := read_corpus(path))
    content = path.read_bytes()
    same(read_corpus(save(tmp_path, content, "renamed.txt")))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(content))))
    same(read_corpus("-"))
    streamed = stream_records([path], ReadOptions(with_labels=False), [])
    assert list(dict.fromkeys(record.text for record in streamed)) == corpus.texts


def test_dataframes_and_lists_of_sources(tmp_path):
    same(read_corpus(FRAME))
    same(read_corpus(pd.DataFrame(JOINED)))
    both = read_corpus([FRAME[:9], save(tmp_path, delimited(["body", "tags"], *JOINED[9:]))])
    same(both)
    assert both.ids == [str(n) for n in range(1, 61)]
    gaps = pd.DataFrame({"id": [7, 8], "text": ["rook", None], "label": [3, None]}).set_index("id")
    corpus = read_corpus(gaps)
    assert (corpus.ids, corpus.texts, corpus.labels) == (["7", "8"], ["rook", ""], [["3"], []])


def test_parquet_without_pyarrow_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(ValueError, match=r"\[parquet\]"):
        read_corpus(save(tmp_path, FILES["a.parquet"], "a.parquet"))


def test_columns_by_number(tmp_path):
    for header in [], ["Nr", "Datum", "Inhalt", "Thema"], range(4):
        path = save(tmp_path, delimited(header, *NUMBERED))
        options = {"id_column": 1, "text_columns": 3, "label_column": 4}
        if header == range(4):  # A heading comes before a place.
            options = {role: place - 1 for role, place in options.items()}
        same(corpus := read_corpus(path, **options))
        assert corpus.ids[0] == "T-0"


@pytest.mark.parametrize("label", ["summary", "text", "topic"])
def test_a_label_that_is_also_a_usual_heading(tmp_path, label):
    labels = [[label if row[1:] else "other"] for row in LABELS]
    for start in range(4):
        rows = [(text, *row) for text, row in zip(TEXTS, labels)][start:]
        same(read_corpus(save(tmp_path, delimited(*rows))), TEXTS[start:], labels[start:])


def test_prose_is_read_or_named(tmp_path, caplog):
    rows = [(f"Day {n}", *row) for n, row in enumerate(JOINED)]
    corpus = read_corpus(save(tmp_path, delimited(["title", "story", "keywords"], *rows)))
    same(corpus, [f"{title}\n{text}" for title, text, _ in rows])
    same(
        read_corpus(
            save(tmp_path, delimited(["text", "tags", "remark"], *((*r, r[0]) for r in JOINED)))
        )
    )
    assert "Ignored, though it is prose: remark" in caplog.text


def test_a_field_that_first_appears_late(tmp_path):
    records = [{"text": f"note {n}"} for n in range(3000)] + [{"text": "aria", "tags": ["opera"]}]
    assert read_corpus(save(tmp_path, json_lines(records), "a.jsonl")).labels[-1] == ["opera"]


def test_a_stream_does_not_read_ahead(tmp_path):
    path = save(tmp_path, "text,tag\n" + "rook,chess\n" * 5000 + "a,b,c,d\n")
    records = stream_records([path], ReadOptions(with_labels=False), [])
    assert next(records).text == "rook"
    with pytest.raises(ValueError, match="line 5002"):
        list(records)


def test_stray_quotation_marks_in_a_tsv_lose_no_row(tmp_path):
    texts = ['"An aria', "A rook", 'A pip"', "A rail"]
    path = save(tmp_path, "text\ttag\n" + "".join(f"{text}\ta\n" for text in texts), "a.tsv")
    assert read_corpus(path).texts == texts


def test_merged_cells_errors_and_formulas(tmp_path, caplog):
    rows = [["text", "label", "n"], ["rook", "chess", "=1+1"], ["pawn"], ["#REF!", "#N/A"]]
    path = save(tmp_path, workbook(rows, ["B2:B3"]), "a.xlsx")
    same(read_corpus(path), ["rook", "pawn", ""], [["chess"], ["chess"], []])
    assert "cells with an error such as #N/A: 2" in caplog.text
    for role in "text_columns", "label_column":
        with pytest.raises(ValueError, match="row 2: 'n' .* formula with no stored value"):
            read_corpus(path, **{role: "n"})


def test_a_folder_with_files_of_subjects(tmp_path):
    files = {
        "a.txt": "aria",
        "a.tsv": "<urn:o>\topera\n<urn:s>\tsong\n",
        "b.txt": "rook",
        "b.key": "chess\n",
    }
    for name, content in (files | {"c.txt": "new"}).items():
        save(tmp_path, content, name)
    same(read_corpus(tmp_path), ["aria", "rook", "new"], [["urn:o", "urn:s"], ["chess"], []])


def test_a_class_may_be_called_train(tmp_path):
    for name in "all/train/a", "all/bus/b":
        save(tmp_path, "words", name)
    assert read_corpus(tmp_path).labels == [["bus"], ["train"]]


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege on Windows.")
def test_links_add_only_what_is_new(tmp_path):
    for name in "corpus/opera/a", "corpus/chess/b", "elsewhere/c":
        save(tmp_path, "words", name)
    links = {"opera/up": "..", "opera/top": "../..", "opera/x": "../chess", "chess/y": "../opera"}
    for name, target in (links | {"apple": "../elsewhere", "../elsewhere/self": "."}).items():
        (tmp_path / "corpus" / name).symlink_to(target)
    assert read_corpus(tmp_path / "corpus").ids == ["apple/c", "chess/b", "opera/a"]


def test_pdf_and_word_files_in_a_folder_are_named(tmp_path):
    with zipfile.ZipFile(word := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    for kind, content in ("a PDF file", b"%PDF-1.7\n"), ("a Word file", word.getvalue()):
        save(tmp_path, content, "opera/report")
        with pytest.raises(ValueError, match=f"report is {kind}"):
            read_corpus(tmp_path)


def test_a_corpus_shows_how_it_was_read_and_labels_stay_text(tmp_path):
    corpus = read_corpus(
        save(tmp_path, "text,tags,<i>\nrook,<b>x</b> y,1\naria,\x1b[1m,2\n"), encoding="utf-8"
    )
    shown = corpus._repr_html_()
    assert "Ignored: &lt;i&gt;" in shown and "<b>" not in shown and "\x1b" not in corpus.summary()
