"""Downloads, against a server on loopback. All the documents here were written for these tests."""

import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lvq_nb import fetch_hep, fetch_reuters, load_reuters
from lvq_nb.datasets import DownloadError
from lvq_nb.datasets.downloads import SOURCES, Source

HEP_EX = """<?xml version="1.0" encoding="ISO-8859-1"?>
<collection xmlns="urn:example">
<record><title>Jets</title><description>We count jets à la carte.</description>
<KEYWORD>jet: multiplicity</KEYWORD><keyword>Z0</keyword><keyword>91 GeV</keyword></record>
<record><title>No keywords</title><description>Left out.</description></record>
</collection>""".encode("latin-1")


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Returns a function that publishes a file as the only one of a corpus."""
    replies = {}
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            status, length, body = replies[self.path]
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

    def publish(corpus, content, sent=None, status=200, checksum=True):
        name = next(iter(SOURCES[corpus].files))
        replies[f"/{name}"] = status, len(content), content if sent is None else sent
        digest = hashlib.sha256(content).hexdigest() if checksum else None
        monkeypatch.setitem(
            SOURCES, corpus, Source(f"http://127.0.0.1:{server.server_port}/", {name: digest})
        )
        return requests

    monkeypatch.setenv("LVQ_NB_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield publish
        server.shutdown()


def test_hep_ex_is_downloaded_once(serve):
    requests = serve("hep-ex", HEP_EX, checksum=False)
    corpus = fetch_hep("hep-ex")
    assert (corpus.texts, corpus.labels) == (["Jets\nWe count jets à la carte."], [["jet", "z0"]])
    assert fetch_hep("hep-ex") == corpus and len(requests) == 1


@pytest.mark.parametrize(
    "fault",
    [{"status": 404}, {"sent": HEP_EX[:50], "checksum": False}, {"sent": HEP_EX.upper()}],
    ids=["missing", "cut short", "corrupt"],
)
def test_a_failed_download_says_what_to_do_and_leaves_nothing(serve, tmp_path, fault):
    serve("hep-ex", HEP_EX, **fault)
    with pytest.raises(DownloadError) as error:
        fetch_hep("hep-ex")
    folder = (tmp_path / "data" / "hep-ex").resolve()
    assert SOURCES["hep-ex"].url + "metadata-hepex.xml" in str(error.value)
    assert str(folder) in str(error.value) and not list(folder.iterdir())
    (folder / "metadata-hepex.xml").write_bytes(HEP_EX)
    assert len(fetch_hep("hep-ex")) == 1


def test_hep_ph_keeps_only_distinct_records_that_people_indexed(serve):
    def record(abstract, *keywords):
        return json.dumps({"title": "T", "abstract": abstract, "keywords": keywords})

    quark = {"schema": "INSPIRE", "value": "Quark: mass"}
    lines = [
        record(
            "kept", quark, {"source": "author", "value": "mine"}, {"schema": "PACS", "value": "x"}
        ),
        record("Kept ", quark),
        record("", quark),
        record("no keywords"),
        record("by a machine", quark, quark | {"source": "classifier"}),
        record("marked", quark, quark | {"value": "* Automatic Keywords *"}),
    ]
    serve("hep-ph-2000", "\n".join(lines).encode())
    corpus = fetch_hep("hep-ph-2000")
    assert (corpus.texts, corpus.labels) == (["T\nkept"], [["quark"]])


def test_reuters_is_read_from_its_archive_without_unpacking(serve, tmp_path):
    def story(number, side, topics, text):
        tags = "".join(f"<D>{topic}</D>" for topic in topics)
        head = f'<REUTERS TOPICS="YES" LEWISSPLIT="{side}" OLDID="9" NEWID="{number}">'
        return (
            f"{head}<TOPICS>{tags}</TOPICS><PLACES><D>usa</D></PLACES><TEXT>{text}</TEXT></REUTERS>"
        )

    sgml = "".join(
        [
            story(1, "TRAIN", ["tin", "rye"], "<TITLE>Zürich</TITLE><BODY>&lt;TIN> up&#3;</BODY>"),
            story(2, "TRAIN", ["rye"], "no topic on both sides"),
            story(3, "NOT-USED", ["tin"], "outside the split"),
            story(4, "TEST", ["tin"], "unprocessed"),
        ]
    ).encode("latin-1")
    packed = io.BytesIO()
    member = tarfile.TarInfo("../../escape.sgm")
    member.size = len(sgml)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(sgml))
    serve("reuters21578", packed.getvalue())
    corpus = fetch_reuters("all")
    assert (corpus.ids, corpus.labels) == (["1", "4"], [["tin"], ["tin"]])
    assert corpus.texts == ["Zürich\n<TIN> up", "unprocessed"]
    assert fetch_reuters("test").ids == ["4"] and not list(tmp_path.rglob("*.sgm"))


def test_unknown_names():
    with pytest.raises(ValueError, match="'train', 'test' or 'all'"):
        load_reuters("validation")
    with pytest.raises(ValueError, match="hep-ph-2000"):
        fetch_hep("hep-th")
