import json
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest
from samples import LABELS, TEXTS

from lvq_nb import Tagger

MODELS = Path(__file__).with_name("models")


@pytest.mark.parametrize("model", sorted(MODELS.glob("*.lvq")), ids=lambda path: path.name)
def test_released_models_open_and_answer_as_they_did(model, tmp_path):
    """Never rewrite these fixtures. A new format gets a new pair of files beside them."""
    then = json.loads(model.with_suffix(".json").read_text("utf-8"))
    Tagger.load(model).save(tmp_path / "again.lvq")
    for tagger in Tagger.load(model), Tagger.load(tmp_path / "again.lvq"):
        assert tagger.predict(then["texts"]) == then["labels"]
        np.testing.assert_allclose(
            tagger.predict_proba(then["texts"]), then["probabilities"], atol=1e-5
        )
        assert [term.word for term in tagger.top_terms("ship", 3)] == then["top_terms_of_ship"]
        assert tagger.report_.support.tolist() == then["support"]


def altered(tmp_path, header=None, model="format1.lvq", compression=zipfile.ZIP_STORED, **arrays):
    with (
        zipfile.ZipFile(MODELS / model) as old,
        zipfile.ZipFile(tmp_path / "m", "w", compression) as new,
    ):
        for name in old.namelist():
            content = old.read(name)
            if name == "model.json":
                content = json.dumps(json.loads(content) | (header or {}))
            new.writestr(name, arrays[name](content) if name in arrays else content)
    return tmp_path / "m"


def ending_in(value):
    return lambda content: content[: -value.nbytes] + value.tobytes()


@pytest.mark.parametrize(
    "change, message",
    [
        ({"header": {"format": 3}}, "format 3.*Upgrade"),
        ({"header": {"type": "other"}}, "another type"),
        ({"header": {"terms": ["one"]}}, "wrong length"),
        ({"header": {"labels": ["a", "a", "b"]}}, "labels repeat"),
        ({"header": {"mode": "some"}}, "mode"),
        ({"header": {"vectorizer": None}}, "damaged"),
        ({"compression": zipfile.ZIP_DEFLATED}, "compressed"),
        ({"weights": lambda content: content[:-4]}, "weights has the wrong length"),
        ({"weights": ending_in(np.float32("nan"))}, "not finite"),
        ({"weight_columns": ending_in(np.int32(3))}, "out of range"),
        ({"weight_columns": ending_in(np.int32(-1))}, "out of range"),
        ({"weight_starts": ending_in(np.int32(10**9))}, "span"),
        (
            {
                "weight_starts": lambda content: (
                    content[:4] + np.int32(10**9).tobytes() + content[8:]
                )
            },
            "order",
        ),
        ({"learned": ending_in(np.int64(9))}, "out of range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_model_is_refused_before_it_is_used(tmp_path, change, message):
    assert Tagger.load(altered(tmp_path)).predict(["wheat"]) == [["grain"]]
    with pytest.raises(ValueError, match=message):
        Tagger.load(altered(tmp_path, **change))


@pytest.mark.parametrize(
    "change, message",
    [
        ({"header": {"members": ["idf"]}}, "damaged"),
        ({"header": {"ngrams": ["ab"]}}, "wrong length"),
        ({"header": {"voting": [10**9, 6, 0.1]}}, "n_voters"),
        ({"header": {"length_weight": "x"}}, "length_weight"),
        ({"pairs": ending_in(np.int64(10**12))}, "pairs are out of range"),
        ({"cell_columns": ending_in(np.int32(10**6))}, "out of range"),
        ({"ballot_columns": ending_in(np.int32(3))}, "out of range"),
        ({"cell_starts": lambda content: content[4:]}, "wrong length"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_model_of_format_2_is_refused(tmp_path, change, message):
    with pytest.raises(ValueError, match=message):
        Tagger.load(altered(tmp_path, model="format2.lvq", **change))


def test_a_model_of_format_1_keeps_its_own_tokeniser():
    tagger = Tagger.load(MODELS / "format1.lvq")
    plain, *marked = tagger.predict_proba(["wheat", "wheat++", "wheat't 😀", "wheat zebra"])
    assert all(row.tolist() == plain.tolist() for row in marked)


def test_no_cut_or_flipped_byte_gives_a_wrong_answer(tmp_path):
    whole = (MODELS / "format1.lvq").read_bytes()
    path = tmp_path / "m"
    expected = Tagger.load(MODELS / "format1.lvq").predict_proba(TEXTS[::9])
    for at in range(0, len(whole), 23):
        for damaged in whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]:
            path.write_bytes(damaged)
            try:
                tagger = Tagger.load(path)
            except ValueError as error:
                assert str(path) in str(error)
            else:  # The byte was one that ZIP does not use, such as a date.
                np.testing.assert_array_equal(tagger.predict_proba(TEXTS[::9]), expected)


def test_a_pickle_is_not_run(tmp_path):
    class MakesAFile:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "m").write_bytes(pickle.dumps(MakesAFile()))
    with pytest.raises(ValueError, match="not an lvq_nb model"):
        Tagger.load(tmp_path / "m")
    assert not (tmp_path / "ran").exists()


def test_an_interrupted_save_leaves_the_old_model(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "m").write_bytes(b"the old model")
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        Tagger().fit(TEXTS, LABELS).save(path)
    assert path.read_bytes() == b"the old model" and list(tmp_path.iterdir()) == [path]
