"""Each widget in a real JupyterLab: it draws without a network, and a control changes what it draws."""

import json
import os
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

PATIENCE = 180_000  # Milliseconds. The first widget may have to compile the kernel.
SLIDERS = {
    "TrainingPlayground": "Step",
    "CodebookExplorer": "Vectors per class",
    "BalanceExplorer": "ncb1",
    "ThresholdExplorer": "Threshold",
}
# The chart in front, as its SVG or its pixels, once it is drawn.
DRAWING = """before => {
    const layer = [...document.querySelectorAll(".lvq-layer")].find(e => e.style.order === "1");
    const marks = (layer ?? document).querySelector(".marks");
    const drawing = marks?.toDataURL?.() ?? marks?.innerHTML ?? "";
    return drawing.length > 20000 && drawing !== before && drawing;
}"""
RUN = """code => {
    jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(code);
    return jupyterapp.commands.execute("notebook:run-cell");
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """The folder that a private JupyterLab serves, and its address and token."""
    home = tmp_path_factory.mktemp("lab")
    folders = {
        name: str(home / f".{name.lower()}")
        for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    }
    settings = home / ".jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    environment = os.environ | folders | {"JUPYTER_TOKEN": secrets.token_hex(16)}
    with (home / ".log").open("w") as log:
        command = [sys.executable, "-m", "jupyterlab", *options]
        server = subprocess.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
    try:
        for _ in range(PATIENCE // 200):
            time.sleep(0.2)
            assert server.poll() is None, (home / ".log").read_text()
            # The server writes its address here once it listens. The file is empty at first.
            about = "".join(path.read_text() for path in home.glob(".*/jpserver-*.json"))
            if about.rstrip().endswith("}"):
                break
        yield home, json.loads(about)
    finally:
        server.terminate()
        server.wait(60)


@pytest.fixture(scope="module")
def notebook(lab):
    """The address of a notebook with one cell. Starting a page and a kernel takes longer than a test."""
    home, server = lab
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell()]
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), home / "one.ipynb"
    )
    return f"{server['url']}lab/tree/one.ipynb?token={server['token']}"


@pytest.fixture
def show(notebook, page, request):
    """A function that runs code in the notebook's cell, and returns the explorer that it shows."""
    page.set_default_timeout(PATIENCE)
    if page.url == "about:blank":
        page.goto(notebook)

    def run(code):
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        page.evaluate(RUN, code)
        return page.locator(".lvq-explorer")

    yield run
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{request.node.name}.png")
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    expect(page.locator(".lvq-explorer, .marks")).to_have_count(0)
    assert not page.errors and not page.blocked


def drawing(page, unlike=None):
    return page.wait_for_function(DRAWING, arg=unlike).json_value()


def press(explorer, slider, key):
    explorer.locator(".widget-slider", has_text=slider).locator(".noUi-handle").press(key)


@pytest.mark.parametrize("name", SLIDERS)
def test_a_slider_redraws_the_charts(show, page, name):
    explorer = show(f"from lvq_nb.widgets import {name}\n{name}()")
    before = drawing(page)
    summary = explorer.locator(".widget-html", has_text="%" if "Play" in name else "F1").first
    said = summary.inner_text()
    press(explorer, SLIDERS[name], "ArrowLeft")
    assert drawing(page, unlike=before) != before
    expect(summary).not_to_have_text(said)


def test_play_runs_and_a_bad_rate_gives_a_message(show, page):
    explorer = show("from lvq_nb.widgets import TrainingPlayground\nTrainingPlayground()")
    drawing(page)
    summary = explorer.locator(".widget-html", has_text="After").first
    at_the_end = summary.inner_text()
    explorer.locator(".widget-play button").first.click()
    # A busy browser skips frames, so any moment before the end will do.
    expect(summary).not_to_have_text(at_the_end, timeout=PATIENCE)
    explorer.locator(".widget-play button").nth(1).click()
    press(explorer, "Rate", "Home")
    expect(explorer.get_by_role("alert")).to_contain_text("above 0", timeout=PATIENCE)
    expect(explorer.locator(".marks")).to_have_count(0)


def test_typing_changes_the_tags_and_markup_stays_text(show, page):
    explorer = show("from lvq_nb.widgets import TagAText\nTagAText()")
    before = drawing(page)
    text = "<script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> Coffee quotas"
    explorer.locator("textarea").fill(text)
    assert drawing(page, unlike=before) != before
    expect(explorer.locator(".lvq-details")).to_have_text(text)
    expect(explorer.locator("mark", has_text="Coffee")).to_be_visible()
    assert page.evaluate("window.ran") is None


def test_a_counterpart_moves_by_its_own_controls(show, page):
    show(
        "from lvq_nb.teaching import draw_charts_offline\n"
        "from lvq_nb.widgets import TrainingPlayground\n"
        "draw_charts_offline()\n"
        "TrainingPlayground().counterpart(size=[1, 2])"
    )
    menu = page.locator(".vega-bind select")
    before = drawing(page)
    menu.select_option(label="2")
    assert drawing(page, unlike=before) != before
