"""nbdev's own commands, each in a fresh checkout of a small project that has our hooks."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sample_project import PACKAGES, PICTURE, write_project

BIN = Path(sys.executable).parent


def environment(root):
    """The sample's lvq_nb comes first, and the Python on the path is not nbdev's."""
    path = f"{root.parent / 'other-python'}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PYTHONPATH": str(root), "PATH": path}


def run(root, *command):
    done = subprocess.run(
        command, cwd=root, env=environment(root), capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def changes(root):
    """What differs from the files that were staged, whether tracked or new."""
    return run(root, "git", "ls-files", "--modified", "--others", "--exclude-standard").split()


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    assert shutil.which("quarto"), "Install Quarto, or nbdev will try to."
    folder = tmp_path_factory.mktemp("prepared")
    (folder / "other-python").mkdir()
    for name in "python", "python3":
        (folder / "other-python" / name).symlink_to(shutil.which("false"))
    root = folder / "my project"
    write_project(root)
    assert "Success." in run(root, BIN / "nbdev_prepare")
    run(root, "git", "init")
    run(root, "git", "add", ".")
    run(root, "git", "clean", "-fdX")
    return root


@pytest.fixture
def checkout(prepared, tmp_path):
    """A copy in which nbdev takes the README for out of date, as it may in a new clone."""
    shutil.copytree(prepared.parent, tmp_path, symlinks=True, dirs_exist_ok=True)
    root = tmp_path / prepared.name
    os.utime(root / "README.md", (0, 0))
    return root


@pytest.fixture
def preview(checkout):
    """The address at which nbdev_preview serves the checkout."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    command = [BIN / "nbdev_preview", "--no_browser", "--host", "127.0.0.1", "--port", str(port)]
    server = subprocess.Popen(
        command, cwd=checkout, env=environment(checkout), start_new_session=True
    )
    try:
        deadline = time.monotonic() + 300
        while not is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/"
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_prepare_exports_a_nested_module_and_keeps_each_init(prepared):
    assert run(prepared, sys.executable, "-c", "import lvq_nb; print(lvq_nb.double(4))") == "8\n"
    for name, source in PACKAGES.items():
        assert (prepared / name / "__init__.py").read_text() == source


def test_the_readme_is_fit_for_github(prepared):
    readme = (prepared / "README.md").read_text("utf-8")
    assert readme.startswith("# Front\n")
    assert "\n> A summary.\n\nOpening prose." in readme
    assert "[Inside](nbs/source/lvq/kernel.ipynb) and [outside](https://example.org/)" in readme
    [picture] = re.findall(r"!\[Two points\]\((.+)\)", readme)
    assert (prepared / picture).read_bytes() == PICTURE
    assert not re.search("<script|<div|:::", readme)


def test_prepare_changes_nothing_in_a_clean_checkout(checkout):
    run(checkout, BIN / "nbdev_prepare")
    assert changes(checkout) == []


def test_docs_changes_nothing_and_a_second_build_is_not_stale(checkout):
    site = checkout / "_docs"
    run(checkout, BIN / "nbdev_docs")
    assert changes(checkout) == []
    titles = {
        "course/01_kernel": "Lesson",
        "source/kernel": "Overview",
        "source/lvq/kernel": "Kernel",
    }
    for name, title in titles.items():
        assert f'<h1 class="title">{title}</h1>' in (site / f"{name}.html").read_text("utf-8")
    reference = (site / "guide/api.html").read_text("utf-8")
    assert "Twice x." in reference and "lvq.kernel.internal" not in reference

    edit(checkout / "nbs/source/lvq/kernel.ipynb", "Twice x.", "Two times x.")
    (checkout / "nbs/source/kernel.ipynb").unlink()
    run(checkout, BIN / "nbdev_export")
    run(checkout, BIN / "nbdev_docs")
    assert "Two times x." in (site / "guide/api.html").read_text("utf-8")
    assert not (site / "source/kernel.html").exists()


def test_preview_serves_whole_pages_and_follows_an_edit(checkout, preview, page):
    page.goto(preview + "guide/api.html")
    expect(page.locator("[id='lvq_nb.double']")).to_contain_text("Twice x.")
    page.goto(preview)
    expect(page.locator("main")).to_contain_text("Opening prose.")
    expect(page.locator("main img")).to_have_count(0)

    page.get_by_role("link", name="Inside").click()
    expect(page.locator(".chart[data-state=drawn]")).to_have_count(1, timeout=60_000)
    expect(page.locator("main pre", has_text="def double")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("def internal")
    expect(page.locator("details.folded")).to_have_css("border-left-width", "4px")
    expect(page.locator("details.folded .cell-output")).to_have_text("42")
    expect(page.locator("details.folded .cell-output")).to_be_hidden()

    edit(checkout / "nbs/source/lvq/kernel.ipynb", "Back to", "Return to")
    expect(page.locator("main")).to_contain_text("Return to", timeout=60_000)
    assert page.blocked == []

    # The preview's files are still in _proc/, from where nbdev_readme copies pictures.
    (checkout / "README.md").unlink()
    run(checkout, BIN / "nbdev_readme")
    assert changes(checkout) == ["nbs/source/lvq/kernel.ipynb"]
