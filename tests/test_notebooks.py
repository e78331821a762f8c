"""Each notebook in a process of its own: nbdev_test reuses workers, and passes if nothing matches."""

import multiprocessing
import os
import sys
from pathlib import Path

import pytest
from samples import notebooks

from lvq_nb.datasets import is_downloaded

ROOT = Path(__file__).parent.parent
NOTEBOOKS = notebooks()
# Importing these takes longer than most notebooks do, so on Linux each is forked with them in place.
LIBRARIES = [
    *[
        "altair",
        "chardet",
        "IPython.display",
        "ipywidgets",
        "nbdev.test",
        "pandas",
        "pooch",
        "pytest",
    ],
    *[
        "numba",
        "numba.np.arraymath",
        "numba.typed",
        "sklearn.datasets",
        "sklearn.svm",
        "vl_convert",
    ],
]
PROCESSES = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
PROCESSES.set_forkserver_preload(LIBRARIES)


def run_nbdev_test(notebook, log):
    from nbdev.test import nbdev_test

    os.chdir(ROOT)
    sys.stdout = sys.stderr = open(log, "w", buffering=1, encoding="utf-8")  # noqa: SIM115
    try:
        nbdev_test(path=str(notebook))
    finally:  # This process would wait for joblib's idle workers, which stay for five minutes.
        for worker in multiprocessing.active_children():
            worker.terminate()


def outcome(notebook, log):
    """Whether the notebook passed, and what nbdev_test printed."""
    process = PROCESSES.Process(target=run_nbdev_test, args=(notebook, log))
    process.start()
    process.join(timeout=900)
    process.kill()
    printed = log.read_text("utf-8")
    return process.exitcode == 0 and "Success." in printed, printed


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_notebook_runs(notebook, tmp_path):
    passed, printed = outcome(notebook, tmp_path / "log")
    assert passed, printed


def test_a_failing_or_missing_notebook_is_noticed(tmp_path):
    text = (ROOT / "nbs/source/metrics/folds.ipynb").read_text("utf-8")
    (tmp_path / "wrong.ipynb").write_text(text.replace("[20] * 5", "[21] * 5"), "utf-8")
    passed, printed = outcome(tmp_path / "wrong.ipynb", tmp_path / "log")
    assert not passed and "AssertionError" in printed
    assert not outcome(tmp_path / "missing.ipynb", tmp_path / "log")[0]


@pytest.mark.parametrize("corpus", ["reuters21578", "hep-ph-2000"])
def test_cells_that_need_a_download_are_run(corpus):
    guarded = [
        path.stem for path in NOTEBOOKS if f'available(\\"{corpus}' in path.read_text("utf-8")
    ]
    assert guarded
    if not is_downloaded(corpus):
        pytest.skip(
            f"{corpus} is not downloaded, so its cells were skipped in {', '.join(guarded)}"
        )
