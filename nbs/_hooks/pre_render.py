"""Complete _proc/, where nbdev has put the processed notebooks. Quarto runs this there."""

from pathlib import Path

import vl_convert

NOTEBOOKS = Path("../nbs")
VEGA = Path("site/vega.js")


def drop_removed_pages() -> None:
    """nbdev keeps its copy of a notebook that was moved or deleted, and Quarto would render it."""
    for page in Path().rglob("*.ipynb"):
        if not (NOTEBOOKS / page).exists():
            page.unlink()


def bundle_vega() -> None:
    if not VEGA.exists():
        VEGA.write_text(vl_convert.javascript_bundle(), encoding="utf-8")


if __name__ == "__main__":
    drop_removed_pages()
    bundle_vega()
