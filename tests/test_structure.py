"""The layers, and the other rules by which the package is laid out."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

import lvq_nb

PACKAGE = Path(lvq_nb.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in sorted(PACKAGE.rglob("*.py"))
    if path.relative_to(PACKAGE).parts[0] not in ("__init__.py", "_modidx.py", "data", "notebooks")
}
# Each may import only from those before it.
LAYERS = [
    *["_support", "tuning", "corpus", "datasets", "text", "metrics", "rules", "lvq", "rocchio"],
    *["asbc", "tagger", "papers", "charts", "teaching", "widgets", "reports", "cli"],
]
ESTIMATORS = {"ASBC", "LVQClassifier", "Rocchio", "Tagger", "TextVectorizer"}


def nodes(module):
    return ast.walk(ast.parse(MODULES[module].read_text("utf-8")))


def imports(module):
    """The full name of everything that a module imports, in its functions too."""
    for node in nodes(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def layer(name):
    return LAYERS.index(name.split(".")[1])


def test_a_module_imports_only_from_its_own_layer_and_earlier_ones():
    assert {layer(module) for module in MODULES} == set(range(len(LAYERS)))
    upward = [
        (module, name)
        for module in MODULES
        for name in imports(module)
        if re.match(r"lvq_nb\.(?!__version__)", name) and layer(name) > layer(module)
    ]
    assert upward == []


def test_only_views_import_drawing_libraries_and_nothing_imports_nbdev():
    for module in MODULES:
        banned = {"nbdev", "fastcore", "execnb"}
        if layer(module) < LAYERS.index("charts"):
            banned |= {"altair", "ipywidgets", "IPython", "vl_convert"}
        assert not banned & {name.split(".")[0] for name in imports(module)}, module


def test_each_module_comes_from_the_notebook_that_mirrors_it():
    for module, path in MODULES.items():
        if path.stem != "__init__" and not re.match(r"lvq_nb\.(rules|papers|widgets)", module):
            folders = module.removeprefix("lvq_nb.").removeprefix("_").replace(".", "/")
            assert f"nbs/source/{folders}.ipynb" in path.read_text("utf-8")


def test_no_helper_takes_the_estimator_that_it_serves():
    """Only what comes after the estimators, such as `evaluate`, may be handed one."""
    users = "lvq_nb.tagger.evaluation", "lvq_nb.tagger.predictions"
    found = [
        (module, node.arg)
        for module in MODULES
        if layer(module) <= LAYERS.index("tagger") and module not in users
        for node in nodes(module)
        if isinstance(node, ast.arg) and node.annotation
        for kind in [ast.unparse(node.annotation).strip("'")]
        if kind in ESTIMATORS or (kind == "Any" and node.arg in ("model", "tagger", "vectorizer"))
    ]
    assert found == []


def test_the_help_imports_no_scientific_library():
    code = "import sys, lvq_nb.cli; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "argparse" in loaded and not {"numpy", "pandas", "sklearn"} & set(loaded)


SHOWN_BY_THE_FIRST_RELEASE = {
    "asbc": "ASBC",
    "charts": "codebook_plane colour montejo_charts score_dots score_lines umer_charts",
    "datasets": "fetch_hep load_reuters",
    "lvq": "LVQClassifier",
    "metrics": "average_scores score_table",
    "papers.evidence": "summarise with_spread",
    "rocchio": "Rocchio",
    "rules": "glvq lvq1 lvq21 margin_rule move train_plainly",
    "tagger": "Tagger",
    "teaching": "available draw_charts_offline fails table",
    "text": "TextVectorizer",
}


@pytest.mark.parametrize("module", SHOWN_BY_THE_FIRST_RELEASE)
def test_imports_that_released_pages_show_still_work(module):
    public = import_module(f"lvq_nb.{module}").__all__
    assert set(SHOWN_BY_THE_FIRST_RELEASE[module].split()) <= set(public)


def test_every_new_place_in_the_changelog_exists():
    changelog = Path(__file__).parents[1].joinpath("CHANGELOG.md").read_text("utf-8")
    moves = re.findall(
        r"^\| `lvq_nb[\w.]+` \| (.+) \| `(lvq_nb[\w.]*)` \|$", changelog, re.MULTILINE
    )
    assert moves
    for names, module in moves:
        for name in re.findall(r"`(\w+)`", names):
            assert hasattr(import_module(module), name), (module, name)
