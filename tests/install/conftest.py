"""New environments outside the checkout, each holding what one kind of user would install."""

import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

ROOT = Path(__file__).parents[2]
PINNED = ["-c", ROOT / "constraints.txt"]


class Environment:
    """A virtual environment, whose programs run in an empty home with none of our settings."""

    def __init__(self, folder, *requirements):
        self.bin = folder / "venv/bin"
        self.home = folder / "home"
        self.home.mkdir()
        venv.create(self.bin.parent, with_pip=True, symlinks=True)
        install = [self.bin / "pip", "install", "--quiet", "--no-compile", *requirements]
        subprocess.run(install, cwd=folder, check=True)
        [self.package] = folder.glob("venv/lib/*/site-packages/lvq_nb")

    def run(self, program, *arguments, status=0):
        env = {"HOME": str(self.home), "PATH": f"{self.bin}{os.pathsep}{os.defpath}"}
        shared = "_NUM_THREADS", "LVQ_NB_SEEDS"
        env |= {name: value for name, value in os.environ.items() if name.endswith(shared)}
        env["HF_HUB_CACHE"] = HF_HUB_CACHE  # An encoder that has been fetched is not fetched again.
        command = [self.bin / program, *arguments]
        run = subprocess.run(
            command, cwd=self.home, env=env, capture_output=True, encoding="utf-8", timeout=1800
        )
        assert run.returncode == status, run.stdout + run.stderr
        return run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """`build` makes the sdist, and then the wheel from the sdist."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="session")
def from_wheel(tmp_path_factory, wheel):
    """With JupyterLab, at the tested versions."""
    return Environment(tmp_path_factory.mktemp("wheel"), f"{wheel}[lab]", *PINNED)


@pytest.fixture(scope="session")
def from_git(tmp_path_factory):
    """The last commit, with no extras, at whatever versions pip chooses."""
    return Environment(tmp_path_factory.mktemp("git"), f"git+{ROOT.as_uri()}")


@pytest.fixture(scope="session")
def lowest(tmp_path_factory, wheel):
    """Every declared dependency at its floor, and what the tests themselves need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = project["dependencies"] + extras["lab"] + extras["parquet"] + extras["encoder"]
    assert all(re.match(r"[\w-]+>=[\d.]+", line) for line in declared), "Declare each floor."
    floors = [line.replace(">=", "==") for line in declared]
    tools = ["pytest", "pytest-xdist", "hypothesis", "dask[distributed]"]
    return Environment(tmp_path_factory.mktemp("lowest"), wheel, *floors, *tools)
