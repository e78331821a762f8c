"""Each notebook in a process of its own: nbdev_test reuses workers, and passes if nothing matches."""

import subprocess
import sys
from pathlib import Path

import pytest
from samples import notebooks

from lvq_nb.datasets import is_downloaded

ROOT = Path(__file__).parent.parent
NOTEBOOKS = notebooks()


@pytest.mark.parametrize(
    "notebook", NOTEBOOKS, ids=lambda path: path.relative_to(ROOT / "nbs").as_posix()
)
def test_notebook_runs(notebook):
    command = [Path(sys.executable).with_name("nbdev_test"), "--path", notebook]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", timeout=500)
    assert run.returncode == 0 and "Success." in run.stdout, run.stdout + run.stderr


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
