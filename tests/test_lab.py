import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from lvq_nb.cli import main

NOTEBOOKS = Path(__file__).parent.parent / "nbs"


def notebooks(folder):
    paths = (path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def test_every_notebook_is_copied_and_nothing_else(tmp_path):
    folder = tmp_path / "new" / "my course"
    assert main(["lab", str(folder), "--copy-only"]) == 0
    assert notebooks(folder) == notebooks(NOTEBOOKS)
    assert {path.suffix for path in folder.rglob("*") if path.is_file()} <= {".ipynb", ".png"}


def test_a_second_run_keeps_edits_and_restores_what_is_missing(tmp_path, capsys):
    main(["lab", str(tmp_path), "--copy-only"])
    (tmp_path / "index.ipynb").write_text("my notes")
    (tmp_path / "source/lvq/kernel.ipynb").unlink()
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert notebooks(tmp_path) == notebooks(NOTEBOOKS) | {Path("index.ipynb"): b"my notes"}
    assert "New files: 1." in capsys.readouterr().err


def test_a_file_is_refused_as_the_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["lab", str(tmp_path / "notes"), "--copy-only"]) == 1
    assert "is a file" in capsys.readouterr().err


def test_without_jupyterlab_one_line_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert main(["lab", str(tmp_path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert 'pip install ".[lab]"' in line


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_jupyterlab_serves_the_copies_until_ctrl_c(tmp_path):
    settings = {"allow_root": True, "open_browser": False, "ip": "127.0.0.1", "port": 0}
    config = {"ServerApp": settings, "LabApp": {"open_browser": False}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(config))
    env = os.environ | {f"JUPYTER_{kind}_DIR": str(tmp_path) for kind in ["CONFIG", "RUNTIME"]}
    command = [Path(sys.executable).with_name("lvq-nb"), "lab", tmp_path / "course"]
    lab = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, start_new_session=True)
    try:
        for _ in range(600):
            if list(tmp_path.glob("jpserver-*-open.html")) or lab.poll() is not None:
                break
            time.sleep(0.2)
        [about] = (json.loads(path.read_text()) for path in tmp_path.glob("jpserver-*.json"))
        url = f"{about['url']}api/contents/course?token={about['token']}"
        listing = json.load(build_opener(ProxyHandler({})).open(url, timeout=120))
        assert "01_corpora.ipynb" in [entry["name"] for entry in listing["content"]]
        os.killpg(lab.pid, signal.SIGINT)
        assert lab.wait(120) == 0
    finally:
        if lab.poll() is None:
            os.killpg(lab.pid, signal.SIGKILL)
