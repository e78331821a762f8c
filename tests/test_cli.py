import csv
import json
import re
from pathlib import Path

import pytest
from samples import LABELS, TEXTS

from lvq_nb import Tagger
from lvq_nb.cli import main

HOSTILE = {"grain": "=1+1", "oil": "<script>alert(1)</script>", "ship": "[bold]\x1b[31m"}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("train.csv", LABELS)
    Path("new.csv").write_text(
        "id,title,tags,labels\n007,Wheat for the café,,\n=A1,Zebras,,\n3,Crude tankers,,\n", "utf-8"
    )


def write(name, labels, separator=";"):
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("text", "labels"), *zip(TEXTS, map(separator.join, labels))])


@pytest.fixture
def run(capsys):
    def run(command, status=0):
        assert main(command.split()) == status, capsys.readouterr().err
        return capsys.readouterr()

    return run


def test_train_predict_evaluate(run):
    out, err = run("train train.csv --model m.lvq")
    assert (
        "multi-label" in out and "micro-F1" in out and "weakest labels" in out and "Training" in err
    )

    rows = [json.loads(line) for line in run("predict m.lvq new.csv --explain").out.splitlines()]
    assert [row["id"] for row in rows] == ["007", "=A1", "3"]
    assert [sorted(row["labels"]) for row in rows] == [["grain"], [], ["oil", "ship"]]
    assert rows[0]["scores"] == [
        round(Tagger.load("m.lvq").suggest("Wheat for the café")[0].probability, 4)
    ]
    assert next(iter(rows[0]["explanations"][0]["for"])) == "wheat"

    assert re.search(r"micro +1.000", run("evaluate m.lvq train.csv --report r.html").out)
    assert "<svg" in Path("r.html").read_text("utf-8")


def test_train_says_when_it_is_single_label(run):
    write("one.csv", LABELS[:36])
    assert "single-label" in run("train one.csv --model m.lvq --language french").out
    assert Tagger.load("m.lvq").language == "french"


def test_labels_and_texts_stay_text(run):
    write("train.csv", [[HOSTILE[label] for label in row] for row in LABELS])
    Path("test.jsonl").write_text(
        json.dumps({"id": "<b>", "text": "<img src=x> wheat crude", "labels": [HOSTILE["ship"]]})
    )
    shown = run("train train.csv --model m.lvq").out + run("predict m.lvq new.csv").out
    assert "\x1b" not in shown and "[bold]" in shown

    run("predict m.lvq new.csv --out tags.csv")
    with open("tags.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["id"], rows[0]["labels"], rows[1]["id"]) == ("007", "'=1+1", "'=A1")

    run("evaluate m.lvq test.jsonl --report r.html")
    page = Path("r.html").read_text("utf-8")
    assert "&lt;img src=x&gt;" in page and not re.search("<script|<img|<b>", page)


def test_a_few_unlabelled_rows_are_left_out_and_counted(run):
    write("train.csv", [[], [], *LABELS[2:]])
    assert "Left out 2 of the 72" in run("train train.csv --model m.lvq").err
    assert Tagger.load("m.lvq").mode_ == "at least one"
    assert "Left out 2 of the 72" in run("evaluate m.lvq train.csv").err


def test_many_unlabelled_rows_need_a_choice(run):
    write("train.csv", [[label for label in row if label != "grain"] for row in LABELS[:36]])
    assert (
        "--unlabelled" in run("train train.csv --model m.lvq", 1).err and not Path("m.lvq").exists()
    )
    run("train train.csv --model m.lvq --unlabelled keep")
    assert Tagger.load("m.lvq").predict(["wheat harvest"]) == [[]]
    assert "single-label" in run("train train.csv --model m.lvq --unlabelled drop").out


def test_comma_lists_need_a_separator(run):
    write("train.csv", LABELS, ", ")
    assert "--label-separator ','" in run("train train.csv --model m.lvq", 1).err
    run("train train.csv --model m.lvq --label-separator ,")
    assert Tagger.load("m.lvq").classes_.tolist() == ["grain", "oil", "ship"]
    run("train train.csv --model m.lvq --label-separator=")
    assert len(Tagger.load("m.lvq").classes_) == 6


def test_a_bad_row_leaves_the_old_output(run):
    run("train train.csv --model m.lvq")
    Path("bad.jsonl").write_text('{"text": "wheat"}\nnonsense\n')
    Path("tags.csv").write_text("old")
    assert "bad.jsonl, line 2" in run("predict m.lvq bad.jsonl --out tags.csv", 1).err
    assert Path("tags.csv").read_text() == "old"


@pytest.mark.parametrize(
    "command, message",
    [
        ("train missing.csv --model m.lvq", "missing.csv"),
        ("train train.csv --model train.csv", "overwritten"),
        ("train train.csv --model nowhere/m.lvq", "folder that exists"),
        ("train new.csv --model m.lvq --label-column tags", "no labels"),
        ("train train.csv --model m.lvq --language klingon", "language must be"),
        ("train train.csv --model m.lvq --encoding utf-99", "utf-99"),
        ("train train.csv --model m.lvq --jobs 0", "n_jobs"),
        ("predict train.csv new.csv", "not an lvq_nb model"),
        ("predict missing.lvq new.csv", "missing.lvq"),
        ("predict m.lvq new.csv --out ./new.csv", "overwritten"),
    ],
)
def test_a_mistake_ends_with_one_clear_line(run, command, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    out, err = run(command, 1)
    assert out == "" and re.fullmatch(f"(Read .*\n)?lvq-nb: .*{message}.*\n", err)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
