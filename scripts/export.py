"""Run nbdev's generators from scratch, or check that doing so would change nothing."""

import argparse
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parent.parent
GENERATED = ["lvq_nb/**/*.py", "nbs/**/*.ipynb", "README.md", "index_files/figure-commonmark/*"]


def nbdev(root: Path, command: str, *arguments: str) -> None:
    program = Path(sysconfig.get_path("scripts"), command)
    subprocess.run([program, *arguments], cwd=root, check=True)


def write_modules(root: Path) -> None:
    """Clean and export the notebooks. nbdev alone would keep a module whose notebook is gone."""
    for module in (root / "lvq_nb").rglob("*.py"):
        if module.name != "__init__.py":
            module.unlink()
    nbdev(root, "nbdev_clean")
    nbdev(root, "nbdev_export")


def write_readme(root: Path) -> None:
    if not shutil.which("quarto"):  # nbdev would fail only after the pictures were removed.
        sys.exit("README.md needs Quarto. See nbs/guide/contributing.ipynb.")
    shutil.rmtree(root / "index_files", ignore_errors=True)
    # Given an absolute path, nbdev skips everything below a hidden folder.
    nbdev(root, "nbdev_readme", "--path", "nbs")


def contents(root: Path) -> dict[str, bytes]:
    """The generated files, with the line ends that nbdev writes on Windows made plain."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes().replace(b"\r\n", b"\n")
        for pattern in GENERATED
        for path in root.glob(pattern)
    }


def check(write: Callable[[Path], None]) -> None:
    """Run `write` in a copy of the project, and require the same files."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in "lvq_nb", "nbs", "index_files":
            if (ROOT / name).exists():
                shutil.copytree(
                    ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__")
                )
        for name in "settings.ini", "_quarto.yml", "README.md":
            shutil.copy(ROOT / name, copy)
        write(copy)
        differing = {name for name, _ in contents(ROOT).items() ^ contents(copy).items()}
    if differing:
        sys.exit(f"Out of date, so run `make export`: {', '.join(sorted(differing))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--check", action="store_true", help="compare the notebooks and modules")
    only.add_argument("--check-readme", action="store_true", help="compare README.md, with Quarto")
    options = parser.parse_args()
    if options.check:
        check(write_modules)
        print("The modules match the notebooks.")
    elif options.check_readme:
        check(write_readme)
        print("README.md matches nbs/index.ipynb.")
    else:
        write_modules(ROOT)
        if shutil.which("quarto"):
            write_readme(ROOT)
        else:
            print("README.md is left as it is, because Quarto is not installed.")


if __name__ == "__main__":
    main()
