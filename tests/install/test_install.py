"""What a user runs first, in environments that have neither the checkout nor nbdev."""

import csv
import json
import random
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted(
    str(path.relative_to(ROOT / "nbs"))
    for path in (ROOT / "nbs").rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)
WORDS = {
    "baking": "flour oven yeast dough butter crust knead loaf",
    "sailing": "mast harbour keel anchor tide rudder deck breeze",
    "music": "violin chord tempo choir melody piano rhythm tune",
}


@pytest.fixture(params=["from_wheel", "from_git"])
def installed(request):
    return request.getfixturevalue(request.param)


def train_and_predict(environment, folder):
    """The labels that a tagger trained on WORDS gives to each topic's own words."""
    pick = random.Random(0).sample
    rows = [(" ".join(pick(words.split(), 4)), topic) for topic, words in [*WORDS.items()] * 30]
    with open(folder / "train.csv", "w", newline="") as file:
        csv.writer(file).writerows([("text", "labels"), *rows])
    (folder / "new.csv").write_text("\n".join(["text", *WORDS.values()]))
    environment.run("lvq-nb", "train", folder / "train.csv", "--model", folder / "model.lvq")
    run = environment.run("lvq-nb", "predict", folder / "model.lvq", folder / "new.csv")
    return [json.loads(line)["labels"] for line in run.stdout.splitlines()]


def test_the_package_is_the_installed_one_and_nbdev_is_absent(installed):
    found = installed.run("python", "-c", "import lvq_nb; print(lvq_nb.__path__[0])").stdout
    assert Path(found.strip()).samefile(installed.package)
    for name in "nbdev", "fastcore":
        installed.run("pip", "show", name, status=1)


def test_train_and_predict(from_wheel, tmp_path):
    """The install from git does this below, where it has to compile anyway."""
    assert train_and_predict(from_wheel, tmp_path) == [[topic] for topic in WORDS]


def test_the_embedded_corpus_is_installed(from_git):
    """It is all that `reproduce` needs of an install. That runs from the wheel, at the lowest versions."""
    code = "from lvq_nb.papers import umer; print(len(umer.select_documents()))"
    assert int(from_git.run("python", "-c", code).stdout) > 300


def test_the_whole_course_is_copied(from_wheel, tmp_path):
    from_wheel.run("lvq-nb", "lab", tmp_path, "--copy-only")
    copied = sorted(str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*.ipynb"))
    assert copied == NOTEBOOKS


def test_an_encoder_without_the_extra_says_how_to_get_it(from_git, tmp_path):
    (tmp_path / "t.csv").write_text("text,label\nwheat harvest,grain\noil price,energy\n")
    run = from_git.run(
        "lvq-nb", "train", tmp_path / "t.csv", "--model", tmp_path / "m", "--encoder", status=1
    )
    assert 'pip install ".[encoder]"' in run.stderr


def test_lab_without_the_extra_says_how_to_get_it(from_git, tmp_path):
    [line] = from_git.run("lvq-nb", "lab", tmp_path, status=1).stderr.splitlines()
    assert 'pip install ".[lab]"' in line


def block(folder):
    """Root ignores permissions, but nobody can write into a folder that is a file."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.touch()


def test_a_read_only_install_caches_in_the_home_or_else_not_at_all(from_git, tmp_path):
    for module in list(from_git.package.rglob("__init__.py")):
        block(module.with_name("__pycache__"))
    assert train_and_predict(from_git, tmp_path) == [[topic] for topic in WORDS]
    assert list(from_git.home.rglob("*.nbi"))

    block(from_git.home / ".cache")
    run = from_git.run("lvq-nb", "predict", tmp_path / "model.lvq", tmp_path / "new.csv")
    assert run.stdout.count('"labels"') == len(WORDS) and "NUMBA_CACHE_DIR" in run.stderr


@pytest.mark.parametrize("part", sorted({Path(name).parts[0] for name in NOTEBOOKS}))
def test_the_copied_notebooks_run(from_wheel, part, tmp_path):
    """One kernel runs a folder's notebooks in turn. tests/test_notebooks.py runs each alone."""
    from_wheel.run("lvq-nb", "lab", tmp_path, "--copy-only")
    joined = new_notebook()
    for path in (tmp_path / name for name in NOTEBOOKS if Path(name).parts[0] == part):
        joined.cells.append(new_code_cell(f"%reset -f\n%cd {path.parent}"))
        joined.cells += [
            new_code_cell(cell.source)
            for cell in nbformat.read(path, 4).cells
            if cell.cell_type == "code"
        ]
    joined.cells.append(new_code_cell(f"open({str(tmp_path / 'finished')!r}, 'w').close()"))
    nbformat.write(joined, tmp_path / "joined.ipynb")
    from_wheel.run("jupyter", "execute", tmp_path / "joined.ipynb")
    assert (tmp_path / "finished").exists()


def test_the_tests_pass_at_the_lowest_versions(lowest):
    needs_nbdev = ROOT / "tests/test_notebooks.py"
    options = ["-q", "-n", "2", "--dist", "worksteal", "-p", "no:cacheprovider"]
    # Neither our indices' bounds nor a second corpus for `reproduce` depends on a library's version.
    options += ["--ignore", needs_nbdev, "-k", "not kernels_stay_in_bounds and not on_hep_ex"]
    assert " passed" in lowest.run("pytest", ROOT / "tests", *options).stdout
