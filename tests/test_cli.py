import csv
import json
import re
import subprocess
import sys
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


def test_comma_lists_are_split_unless_the_user_says_not(run):
    write("train.csv", LABELS, ", ")
    assert "split at ','" in run("train train.csv --model m.lvq").err
    assert Tagger.load("m.lvq").classes_.tolist() == ["grain", "oil", "ship"]
    run("train train.csv --model m.lvq --label-separator=")
    assert len(Tagger.load("m.lvq").classes_) == 6


def test_a_bad_row_leaves_the_old_output(run):
    run("train train.csv --model m.lvq")
    Path("bad.jsonl").write_text('{"text": "wheat"}\nnonsense\n')
    run("predict m.lvq new.csv --out tags.csv")
    old = Path("tags.csv").read_bytes()
    assert "bad.jsonl, line 2" in run("predict m.lvq bad.jsonl --out tags.csv", 1).err
    assert Path("tags.csv").read_bytes() == old


@pytest.mark.parametrize(
    "command, message",
    [
        ("train missing.csv --model m.lvq", "missing.csv"),
        ("train train.csv --model train.csv", "overwritten"),
        ("train train.csv --model nowhere/m.lvq", "folder that exists"),
        ("train new.csv --model m.lvq --label-column tags", "no labels"),
        ("train train.csv --model m.lvq --language englsh", "language must be"),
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
    assert out == "" and re.fullmatch(f"(Read (.*\n)+)?lvq-nb: .*{message}.*\n", err)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    "command",
    ["train train.csv --model n.lvq", "evaluate m.lvq train.csv", "predict m.lvq train.csv"],
)
def test_every_command_says_how_the_file_was_read(run, command):
    run("train train.csv --model m.lvq")
    said = run(command).err
    assert "Read train.csv as CSV: 72 documents.\nText: text." in said
    if not command.startswith("predict"):
        assert said.startswith(run("inspect train.csv --show 0").out)
        assert "split at ';'" in said and "grain (36)" in said


def test_several_files_are_one_corpus(run):
    Path("more.jsonl").write_text('{"body": "tankers", "tags": ["Ship"]}\n')
    assert "3 labels" in run("train train.csv more.jsonl --model m.lvq").err
    lines = run("predict m.lvq train.csv more.jsonl").out.splitlines()
    assert [json.loads(line)["id"] for line in lines] == [str(n) for n in range(1, 74)]
    Path("plain.txt").write_text("no label here\n")
    assert "plain.txt has no labels" in run("train train.csv plain.txt --model m.lvq", 1).err


def test_evaluate_reads_a_small_file_in_the_models_terms(run):
    run("train train.csv --model m.lvq")
    Path("test.csv").write_text("text,labels\nwheat harvest and crude prices,grain oil\n")
    assert re.search(r"micro +1.000 +1.000", run("evaluate m.lvq test.csv").out)
    Path("test.csv").write_text("text,labels\nwheat harvest,GRAIN\n")
    assert re.search(r"micro +1.000 +1.000", run("evaluate m.lvq test.csv").out)


def test_a_row_of_zeros_means_that_no_label_applies(run):
    rows = [f"{t},{int('oil' in row)},{int('ship' in row)}" for t, row in zip(TEXTS[:36], LABELS)]
    Path("flags.csv").write_text("\n".join(["text,oil,ship", *rows, "not seen yet,,"]), "utf-8")
    said = run("train flags.csv --model m.lvq --label-column oil --label-column ship").err
    assert "Left out 1 of the 37" in said
    assert Tagger.load("m.lvq").predict(["wheat harvest", "crude prices"]) == [[], ["oil"]]


WRITERS = {
    "n.lvq": "train train.csv --model {}",
    "r.html": "evaluate m.lvq train.csv --report {}",
    "t.csv": "predict m.lvq train.csv --out {}",
    "t.tsv": "predict m.lvq train.csv --explain --out {}",
    "t.jsonl": "predict m.lvq train.csv --explain --out {}",
}


@pytest.mark.parametrize("name", WRITERS)
def test_an_output_replaces_only_its_own_kind(run, name):
    run("train train.csv --model m.lvq")
    command = WRITERS[name].format(name)
    run(command)
    run(command)
    others = [
        b"id,labels,text\r\n1,oil,crude",
        b'{"id": "1", "labels": ["oil"]}\n',
        b"<!doctype html>\n",
    ]
    for content in others + [Path("m.lvq").read_bytes()] * (name != "n.lvq"):
        Path(name).write_bytes(content)
        assert "--force" in run(command, 1).err and Path(name).read_bytes() == content
    run(f"{command} --force")
    assert Path(name).read_bytes() != content
    assert "is also an input" in run(WRITERS[name].format("train.csv --force"), 1).err


def test_nothing_is_written_inside_an_input_folder(run):
    run("train train.csv --model m.lvq")
    Path("docs/deep").mkdir(parents=True)
    Path("docs/a.txt").write_text("wheat")
    for output in "docs/a.txt", "docs/deep/new.csv", "docs/deep/../new.csv":
        assert "input folder" in run(f"predict m.lvq docs --force --out {output}", 1).err
    assert [path.name for path in Path("docs").rglob("*.*")] == ["a.txt"]


def test_a_file_on_standard_input_is_an_input():
    code = "import sys; from lvq_nb.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "train", "-", "--model", "train.csv", "--force"]
    with open("train.csv") as file:
        done = subprocess.run(command, stdin=file, capture_output=True, text=True)
    assert done.returncode == 1 and "is also an input" in done.stderr


def test_reproduce_keeps_a_file_that_it_did_not_write(run):
    Path("report.html").write_text("My thesis")
    assert "--force" in run("reproduce --out .", 1).err
