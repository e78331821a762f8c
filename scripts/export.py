"""Clean the notebooks, and generate lvq_nb/ and README.md from them. --check only compares."""

import base64
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent
PICTURE = "nbs/readme.png"


def write_readme(root: Path) -> None:
    """The front page as Markdown. Unlike nbdev_readme, this needs no Quarto."""
    blocks = ["<!-- Generated from nbs/index.ipynb by `make export`. -->"]
    for cell in nbformat.read(root / "nbs/index.ipynb", as_version=4).cells:
        if cell.cell_type == "markdown":
            blocks.append(re.sub(r"\]\((?!https?:|#)", "](nbs/", cell.source))
            continue
        if "#| hide" in cell.source:
            continue
        if "#| echo: false" not in cell.source:
            blocks.append(f"```python\n{cell.source}\n```")
        for output in cell.outputs:
            data = output.get("data", {"text/plain": output.get("text")})
            if "image/png" in data:
                (root / PICTURE).write_bytes(base64.b64decode(data["image/png"]))
                blocks.append(f"![{data['text/plain']}]({PICTURE})")
            else:
                blocks.append(
                    data.get("text/markdown") or f"```\n{data['text/plain'].rstrip()}\n```"
                )
    (root / "README.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def generate(root: Path) -> None:
    for module in (root / "lvq_nb").rglob("*.py"):
        if module.name != "__init__.py":
            module.unlink()
    for command in "nbdev_clean", "nbdev_export":
        subprocess.run([command], cwd=root, check=True)
    write_readme(root)


def contents(root: Path) -> dict[str, bytes]:
    patterns = ["lvq_nb/**/*.py", "nbs/*.ipynb", "nbs/[a-z]*/*.ipynb", "README.md", PICTURE]
    paths = (path for pattern in patterns for path in root.glob(pattern))
    return {str(path.relative_to(root)): path.read_bytes() for path in paths}


def check() -> None:
    """Generate everything in a copy of the project, and require the same files."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in "lvq_nb", "nbs":
            shutil.copytree(ROOT / name, copy / name, symlinks=True)
        shutil.copy(ROOT / "settings.ini", copy)
        generate(copy)
        differing = {name for name, _ in contents(ROOT).items() ^ contents(copy).items()}
    if differing:
        sys.exit(f"Out of date, so run `make export`: {', '.join(sorted(differing))}")
    print("The modules and the README match the notebooks.")


if __name__ == "__main__":
    check() if "--check" in sys.argv else generate(ROOT)
