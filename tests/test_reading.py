import csv
import gzip
import io
import json
import unicodedata

import openpyxl
import pytest

from lvq_nb import read_corpus

IDS = ["007", "1.10", "NA", "4"]
TEXTS = [
    "La crème brûlée était déjà très chère – €5",
    'She said "no, thanks";\nthen left',
    "null",
    "Größe",
]
LABELS = [["café", "NA"], ["Aged, 80 and over"], ["007", "1.10", "null"], []]
ROWS = [["id", "text", "labels"], *([i, t, ";".join(row)] for i, t, row in zip(IDS, TEXTS, LABELS))]


def table(rows=ROWS, **dialect):
    csv.writer(out := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return out.getvalue()


def with_labels(write):
    return table([ROWS[0], *([i, t, write(row)] for i, t, row in zip(IDS, TEXTS, LABELS))])


def json_lines(**options):
    return "".join(
        json.dumps(dict(zip(ROWS[0], row)), **options) + "\n" for row in zip(IDS, TEXTS, LABELS)
    )


def read(tmp_path, content, name="a.csv", **options):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    corpus = read_corpus(tmp_path / name, **options)
    return corpus.ids, corpus.texts, corpus.labels


SAVED = {
    "clean.csv": table(),
    "crlf.csv": table().replace("\n", "\r\n"),
    "cr.csv": table().replace("\n", "\r"),
    "decomposed.csv": unicodedata.normalize("NFD", table()),
    "semicolons.csv": table(delimiter=";"),
    "hint.csv": "sep=;\n" + table(delimiter=";"),
    "tabs.csv": table(delimiter="\t"),
    "tabs.tsv": table(delimiter="\t"),
    "unicode text.txt": table(delimiter="\t"),
    "all quoted.csv": table(quoting=csv.QUOTE_ALL),
    "title.csv": 'Abstract\n"Export, of 2 May",,\n\n' + table(),
    "header.CSV": table([[" ID", "Text ", " KEYWORDS "], *ROWS[1:]]),
    "empty rows.csv": table([[], ROWS[0], ["", " ", ""], *ROWS[1:3], [], ROWS[0], *ROWS[3:], []]),
    "more columns.csv": table([[*row[::-1], "", "x"] for row in ROWS]),
    "spaces and repeats.csv": with_labels(lambda row: " |\u00a0".join(row * 2) + "; "),
    "python lists.csv": with_labels(str),
    "json lists.csv": with_labels(json.dumps),
    "numpy lists.csv": with_labels(lambda row: f"[{' '.join(map(repr, row))}]"),
    "escaped.jsonl": json_lines(),
    "readable.jsonl": "\n" + json_lines(ensure_ascii=False).replace('"1.10"', "1.10"),
    "no suffix": json_lines(ensure_ascii=False),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them(tmp_path, name, encoding):
    text = unicodedata.normalize("NFC", SAVED[name]) if encoding == "cp1252" else SAVED[name]
    assert read(tmp_path, text.encode(encoding), name) == (IDS, TEXTS, LABELS)
    assert read(tmp_path, gzip.compress(text.encode(encoding)), f"{name}.gz") == (
        IDS,
        TEXTS,
        LABELS,
    )


@pytest.mark.parametrize(
    "text", ["é", "naïve", "×÷±", "пшеница", "小麦", "😀😀", "don’t", "£5", "ß\x07"]
)
@pytest.mark.parametrize("padding", [50, 40_000])
def test_one_unusual_word_anywhere_in_a_file(tmp_path, text, padding):
    content = "text,tags\n" + "plain words here,a\n" * padding + f"{text},b"
    for encoding in "utf-8", "utf-16", "cp1252":
        saved = content.encode(encoding, "ignore")
        if saved.decode(encoding) == content:
            assert read(tmp_path, saved)[1][-1] == text, encoding


@pytest.mark.parametrize(
    "encoding, text",
    [
        ("cp1251", "Вчера в порт пришли три корабля с зерном и углём"),
        ("koi8-r", "Вчера в порт пришли три корабля с зерном и углём"),
        ("cp1250", "Včera připluly do přístavu tři lodě s obilím a uhlím"),
        ("cp1253", "Χθες έφτασαν στο λιμάνι τρία πλοία με σιτάρι"),
        ("mac-roman", "Hier, trois navires chargés de blé sont arrivés à côté du môle"),
        ("gbk", "昨天有三艘装满粮食和煤炭的船到达了港口"),
        ("big5", "昨天有三艘裝滿糧食和煤炭的船到達了港口"),
        ("cp932", "昨日、穀物を積んだ三隻の船が港に着きました"),
        ("iso2022-jp", "昨日、穀物を積んだ三隻の船が港に着きました"),
        ("utf-16-le", "Three ships with no byte-order mark"),
    ],
)
def test_other_encodings_are_found_and_named(tmp_path, encoding, text):
    (tmp_path / "a.csv").write_bytes(table([["text", "tag"], *[[text, "a"]] * 3]).encode(encoding))
    corpus = read_corpus(tmp_path / "a.csv")
    assert corpus.texts == [text] * 3 and "as CSV in " in corpus.summary()


@pytest.mark.parametrize("before, after", [(0, 9), (9, 0), (30_000, 30_000)])
def test_one_damaged_line_in_utf8_is_refused_by_number(tmp_path, before, after):
    good = "récolte de blé,économie\n".encode()
    with pytest.raises(ValueError, match=f"line {before + 2}: "):
        read(tmp_path, b"text,tag\n" + good * before + b"caf\xe9 noir,a\n" + good * after)


def test_another_encoding_can_be_named(tmp_path):
    assert read(tmp_path, "text\nпшеница".encode("cp1251"), encoding="cp1251")[1] == ["пшеница"]


def test_a_very_long_cell(tmp_path):
    assert read(tmp_path, f'text,tags\n"{"word " * 200_000}end",a\n')[1][0].endswith("word end")


def test_tsv_without_quoting(tmp_path):
    texts = ['"Open quote', '"No" he said', 'A 5" disk']
    assert (
        read(tmp_path, "text\ttag\n" + "".join(f"{text}\ta\n" for text in texts), "a.tsv")[1]
        == texts
    )


def test_skipped_rows_are_counted(tmp_path, caplog):
    read(tmp_path, SAVED["empty rows.csv"])
    assert "lines above the header: 1, empty rows: 3, repeats of the header: 1" in caplog.text


def test_workbooks(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on this export"])
    sheet = book.create_sheet("Data")
    for row in [["My catalogue"], [], *ROWS]:
        sheet.append([cell or None for cell in row])
    for place, number, form in ("A4", 7, "000"), ("A5", 1.1, "0.00"), ("A7", 4, "General"):
        sheet[place] = number
        sheet[place].number_format = form
    book.save(saved := io.BytesIO())
    assert read(tmp_path, saved.getvalue(), "a.xlsx") == (IDS, TEXTS, LABELS)

    book.copy_worksheet(sheet)
    book.save(saved := io.BytesIO())
    with pytest.raises(ValueError, match="--sheet"):
        read(tmp_path, saved.getvalue(), "a.xlsx")
    assert read(tmp_path, saved.getvalue(), "a.xlsx", sheet="Data Copy")[0] == IDS


def test_fasttext_and_plain_lines(tmp_path):
    lines = "__label__oil __label__007 Crude, up\n\nno label here\ntext then __label__a\n"
    expected = (
        ["1", "2", "3"],
        ["Crude, up", "no label here", "text then"],
        [["oil", "007"], [], ["a"]],
    )
    assert read(tmp_path, lines, "train.txt") == expected
    assert read(tmp_path, "First, a text\nA second\n", "new.txt")[1:] == (
        ["First, a text", "A second"],
        [[], []],
    )


def test_a_folder_for_each_class(tmp_path, caplog):
    files = {
        "oil/a.txt": "Das Öl ist für später".encode("cp1252"),
        "a;b/2/b": "wheat".encode("utf-16"),
        "oil/.DS_Store": b"\0",
        "new.txt": b"",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    corpus = read_corpus(tmp_path)
    assert corpus.ids == ["a;b/2/b", "new.txt", "oil/a.txt"]
    assert (corpus.texts, corpus.labels) == (
        ["wheat", "", "Das Öl ist für später"],
        [["a;b"], [], ["oil"]],
    )
    assert "hidden and system files: 1" in caplog.text


def test_columns_are_joined_and_can_be_named(tmp_path):
    assert read(tmp_path, "abstract,title\nbody,Head\n") == (["1"], ["Head\nbody"], [[]])
    options = dict(
        id_column="Nr", text_columns=["b", "a"], label_column="text", label_separator=","
    )
    assert read(tmp_path, 'nr,a,b,text\n9,x,y,"p, q;r"\n', **options) == (
        ["9"],
        ["y\nx"],
        [["p", "q;r"]],
    )
    assert read(tmp_path, "text\nup, or down\nflat\n")[1] == ["up, or down", "flat"]


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("a.csv", "", "no documents"),
        ("a.csv", "text,tags\n", "no documents"),
        ("a.csv", "id,kind\n1,y\n", "found no text column.*'kind'"),
        ("a.csv", "text,tags,labels\nx,y,z\n", "--label-column"),
        ("a.csv", "text,tags\nfine,a\nup, or down,b\n", "line 3: .* 2 columns but this row has 3"),
        ("a.csv", "id,text,tags\n1,broken\nline,a\n", "line 2"),
        ("a.csv", 'text,tags\nfine,a\n"open,b\nlost,c\n', "line 3: a quoted cell"),
        ("a.csv", "text,tags\nx,['\\N']\n", "line 2: .*escape"),
        ("a.csv", b"text\n\x00\x01\n", "line 2"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: this is not valid JSON"),
        ("a.json", '[\n{"text": "a"},\n{"text" "b"}]', "line 3: this is not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n{"txet": "b"}\n', "line 2: this record has no 'text'"),
        ("a.jsonl", '{"text": {"en": "a"}}\n' * 2, "line 1: 'text' holds"),
        ("a.json", '[{"text": "a", "cats": {"b": 0.7}}]', "record 1: .*a 0 or a 1"),
        ("a.jsonl", '{"text": "a", "label": [[0, 1, "PER"]]}\n' * 2, "line 1: .*spans"),
        ("a.csv", "text,label1,label2\nx,1,0\ny,0,1\nz,1,2\n", "line 4: 'label2' is a 0/1"),
        ("a.csv", "text,label1,label2\nx,0.2,0.9\ny,0.6,0.1\n", "line 2: 'label1' is a 0/1"),
        (
            "a.csv",
            "subject,body\n" + "".join(f"On day {n},x\n" for n in range(5)),
            "different value",
        ),
        ("a.ris", "TY  - JOUR\nTI  - a\nER  - \nTY  - JOUR\nTI  - b", "line 4: .*cut short"),
        ("a.parquet", b"PAR1\x15 and no more", "damaged Parquet"),
        ("a.txt", "%PDF-1.4\nplain lines", "a PDF file"),
        ("a.txt", "@article{key,\n title = {Rye}\n}", "BibTeX"),
        ("a.txt", "%0 Journal Article\n%T Rye\n", "EndNote"),
        ("a.txt", "<records>\n<record>Rye</record>\n</records>", "XML"),
        ("a.jsonl.gz", gzip.compress(json_lines().encode())[:-9], "cannot be read"),
        ("a.xlsx", "text\nx\n", "not an xlsx workbook"),
        ("a.xls", "x", "Save it as"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_an_error_names_the_file_the_line_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        read(tmp_path, content, name)


@pytest.mark.parametrize("name, content", [("a.csv", "text\nx\n"), ("a.jsonl", '{"text": "x"}')])
def test_a_named_column_must_exist(tmp_path, name, content):
    with pytest.raises(ValueError, match="no column 'kind'"):
        read(tmp_path, content, name, label_column="kind")
