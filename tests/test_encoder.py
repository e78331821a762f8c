"""A tagger with the real pretrained encoder, which is downloaded once."""

import json
import pickle
import shutil
import zipfile

import numpy as np
import pytest

from lvq_nb import Corpus, Tagger
from lvq_nb.cli import main
from lvq_nb.text.encoder_files import LISTED, EncoderError, find_encoder

TEXTS = [
    "my dog is ill",
    "the cat will not eat",
    "the train was late",
    "where is the bus",
    "bake it",
    "add salt",
]
LABELS = ["pets", "pets", "travel", "travel", "cooking", "cooking"]
NEW = ["a hamster needs a vet", "flights to Rome", "simmer onions in butter"]  # No word in common.


@pytest.fixture(scope="module")
def files():
    try:
        return find_encoder("auto")
    except EncoderError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def tagger(files):
    return Tagger(encoder="auto").fit(TEXTS, LABELS)


@pytest.fixture
def folder(files, tmp_path):
    (folder := tmp_path / "encoder").mkdir()
    (folder / "model.onnx").write_bytes(files.model)
    (folder / "tokenizer.json").write_bytes(files.tokenizer)
    return folder


def test_it_knows_words_that_training_never_saw(tagger):
    assert tagger.predict(NEW) == ["pets", "travel", "cooking"]


def test_it_serves_many_labels_too(files):
    labels = [[label] for label in LABELS] + [["pets", "travel"]]
    tagger = Tagger(encoder="auto").fit([*TEXTS, "may a dog ride the train"], labels)
    assert [tagger.suggest(text)[0].label for text in NEW] == ["pets", "travel", "cooking"]


def test_a_text_is_tagged_alike_in_any_batch(tagger):
    together = tagger.predict_proba([*NEW, "", "word " * 300, "\ud800"])
    assert np.isfinite(together).all()
    for text, row in zip(NEW, together):
        assert tagger.predict_proba([text])[0].tolist() == row.tolist()


def test_the_end_of_a_long_text_is_read(tagger):
    opening = "There is little to say about this. " * 80
    assert tagger.predict([opening + f"{text}. " * 60 for text in NEW]) == [
        "pets",
        "travel",
        "cooking",
    ]


@pytest.mark.parametrize(
    "text", ["A hamster's vet can’t come!", "hamster " * 200 + "小麦"], ids=["short", "long"]
)
def test_explanations_add_up_by_word(tagger, text):
    why = tagger.explain(text, "pets")
    predictor = tagger.model_.predictor
    [decisions] = predictor.decide(tagger.model_.features.transform([text]))
    score = decisions.scores[0, 1] - predictor.linear.biases_of(np.array([1]))[0]
    assert sum(why.contributions) == pytest.approx(score, abs=1e-3)
    assert why.words[0] == "hamster" and len(set(why.words)) == len(why.words)
    assert tagger.explain("", "pets").words == []


def test_an_explanation_shows_the_nearest_examples(tagger):
    corpus = Corpus(list("abcdef"), TEXTS, [[label] for label in LABELS], "six")
    why = tagger.explain("my puppy is sick", "pets", corpus, n_examples=1)
    assert [example.id for example in why.examples] == ["a"] and "my dog is ill" in str(why)


def test_an_encoder_that_knows_nothing_of_the_labels_gets_little_weight(files):
    codes = np.random.default_rng(0).integers(10**6, 10**7, 150)
    texts = [
        f"order {code} {filler}"
        for code in codes
        for filler in ("is late", "was sent", "came back", "ok")
    ]
    labels = (np.arange(150) % 5).repeat(4)
    plain, encoded = (Tagger(encoder=name).fit(texts, labels) for name in (None, "auto"))
    assert encoded.blend_["encoder"] < 0.2
    assert encoded.report_.f1.mean() >= plain.report_.f1.mean() - 0.01


def test_a_saved_or_pickled_model_answers_as_before(tagger, tmp_path):
    tagger.save(tmp_path / "m")
    header = json.loads(zipfile.ZipFile(tmp_path / "m").read("model.json"))
    assert header["encoder"] == LISTED["english"]._asdict()
    for again in Tagger.load(tmp_path / "m"), pickle.loads(pickle.dumps(tagger)):
        np.testing.assert_array_equal(again.predict_proba(NEW), tagger.predict_proba(NEW))


def test_a_moved_or_changed_folder_is_a_clear_error(folder, tmp_path):
    Tagger(encoder=folder).fit(TEXTS, LABELS).save(model := tmp_path / "m")
    expected = Tagger.load(model).predict_proba(NEW)
    moved = shutil.move(folder, tmp_path / "moved")
    with pytest.raises(EncoderError, match="not on this computer"):
        Tagger.load(model)
    np.testing.assert_array_equal(Tagger.load(model, encoder=moved).predict_proba(NEW), expected)
    with open(tmp_path / "moved/tokenizer.json", "a") as file:
        file.write(" ")
    with pytest.raises(EncoderError, match="differ"):
        Tagger.load(model, encoder=moved)


@pytest.mark.parametrize("change", [{"name": "stranger/model"}, {"revision": "0" * 40}], ids=str)
def test_a_model_file_cannot_make_us_download_an_unlisted_encoder(
    tagger, tmp_path, monkeypatch, change
):
    tagger.save(tmp_path / "m")
    with zipfile.ZipFile(tmp_path / "m") as old, zipfile.ZipFile(tmp_path / "other", "w") as new:
        header = json.loads(old.read("model.json"))
        header["encoder"] |= change
        for name in old.namelist():
            new.writestr(name, json.dumps(header) if name == "model.json" else old.read(name))
    stayed_local = []

    def download(*_, local_files_only, **__):
        stayed_local.append(local_files_only)
        raise FileNotFoundError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    with pytest.raises(EncoderError, match="not on this computer"):
        Tagger.load(tmp_path / "other")
    with pytest.raises(EncoderError, match="could not be fetched"):
        Tagger.load(tmp_path / "other", encoder=header["encoder"]["name"])
    assert stayed_local == [True, False]


def test_bad_encoders_are_named(folder):
    for options, message in [
        ({"language": "de", "encoder": "auto"}, "no encoder to recommend for german"),
        ({"encoder": "no such folder"}, "neither a folder nor"),
        ({"encoder": folder.parent}, "must hold tokenizer.json"),
    ]:
        with pytest.raises(EncoderError, match=message):
            Tagger(**options).fit(TEXTS, LABELS)
    (folder / "model.onnx").write_bytes(b"not a model")
    with pytest.raises(EncoderError, match="not a sentence encoder"):
        Tagger(encoder=folder).fit(TEXTS, LABELS)


def test_the_commands(files, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text("\n".join(["text,label", *map(",".join, zip(TEXTS, LABELS))]))
    (tmp_path / "n.csv").write_text("text\nhamster\nthe bus\n")
    assert main(["train", "t.csv", "--model", "m"]) == 0 and "--encoder" in capsys.readouterr().err
    assert main(["train", "t.csv", "--model", "m", "--encoder"]) == 0
    printed = capsys.readouterr()
    assert "--encoder" not in printed.err and "encoder" in printed.out
    assert main(["predict", "m", "n.csv", "--explain"]) == 0
    printed = capsys.readouterr()
    assert [json.loads(line)["labels"] for line in printed.out.splitlines()] == [
        ["pets"],
        ["travel"],
    ]
    assert "guesses at best: 1." in printed.err
