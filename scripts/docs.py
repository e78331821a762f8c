"""Build the site in _docs/ from the notebooks' stored outputs. Nothing is executed."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import vl_convert
import yaml
from docs_api import reference
from docs_pages import as_page

ROOT = Path(__file__).parent.parent
NOTEBOOKS, STAGE, SITE = ROOT / "nbs", ROOT / "_proc", ROOT / "_docs"
# The guide's files have no numbers. Any that is not named here follows these.
GUIDE = ["tagging", "your_files", "data", "benchmarks", "limits", "api", "contributing"]


def reading_order(path: Path) -> tuple[int, str]:
    in_guide = path.parent.name == "guide" and path.stem in GUIDE
    return GUIDE.index(path.stem) if in_guide else len(GUIDE), path.name


def list_pages(section: dict) -> None:
    """Replace a sidebar's patterns by their files. Quarto would add a level named after the folder."""
    if isinstance(contents := section.get("contents", []), str):
        paths = sorted(STAGE.glob(contents), key=reading_order)
        section["contents"] = [path.relative_to(STAGE).as_posix() for path in paths]
    else:
        for part in contents:
            list_pages(part)


def stage() -> None:
    """Put a Quarto project in STAGE, with each notebook rewritten as a page."""
    shutil.rmtree(STAGE, ignore_errors=True)
    shutil.copytree(NOTEBOOKS, STAGE, ignore=shutil.ignore_patterns(".*", "_*"))
    shutil.copytree(ROOT / "site", STAGE / "site")
    (STAGE / "site/vega.js").write_text(vl_convert.javascript_bundle(), encoding="utf-8")
    config = yaml.safe_load((ROOT / "_quarto.yml").read_text("utf-8"))
    list_pages(config["website"]["sidebar"])
    (STAGE / "_quarto.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    for path in STAGE.rglob("*.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        if path == STAGE / "guide/api.ipynb":
            notebook.cells.append(nbformat.v4.new_markdown_cell(reference()))
        nbformat.write(as_page(notebook), path)


def build() -> None:
    quarto = shutil.which("quarto")
    if not quarto:
        sys.exit(
            "The site needs Quarto. Install it from quarto.org, or run scripts/install_quarto.sh."
        )
    stage()
    subprocess.run([quarto, "render"], cwd=STAGE, check=True)
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(STAGE / SITE.name, SITE)
    print("To read the site, run: python3 -m http.server --bind 127.0.0.1 --directory _docs")


if __name__ == "__main__":
    build()
