"""nbdev processors that make a notebook a page, which Quarto renders with no kernel or network."""

import json
import re
from typing import Any

from execnb.nbio import NbCell, mk_cell
from nbdev.process import Processor

HEADING = re.compile(r"# (?P<title>.+)\n*(?P<summary>(?:>.*\n?)*)")
FOLD_OPTION = re.compile(r"^#\| *code-(?:fold|summary):.*\n?", re.MULTILINE)
CHART = "application/vnd.vegalite.v5+json"
WIDGET = "application/vnd.jupyter.widget-view+json"
CHART_SCRIPTS = '<script src="/site/vega.js"></script>\n<script src="/site/charts.js"></script>'
NEEDS_KERNEL = """::: needs-kernel
This widget is live, so it needs Python. Run this notebook in JupyterLab: `lvq-nb lab` opens it.
:::"""


def raw_html(html: str) -> str:
    return f"``````{{=html}}\n{html}\n``````"


def charts_in(cell: NbCell) -> list[dict[str, Any]]:
    """The MIME bundles of a cell's charts."""
    bundles = [output.get("data", {}) for output in cell.get("outputs", [])]
    return [bundle for bundle in bundles if CHART in bundle]


class Title(Processor):
    """Move `# Title` and `> summary` to the front matter, and keep the prose that follows them."""

    def begin(self) -> None:
        opening = next((cell for cell in self.nb.cells if cell.cell_type == "markdown"), None)
        heading = opening and HEADING.match(opening.source)
        if not heading:
            raise ValueError(
                f"The first Markdown cell of {self.nb.path_} must open with '# Title'."
            )
        opening.source = opening.source[heading.end() :]
        summary = " ".join(line.lstrip("> ") for line in heading["summary"].splitlines())
        matter = {"title": heading["title"], "description": summary, **self.nb.get("options_", {})}
        lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in matter.items()]
        self.nb.cells.insert(0, mk_cell("\n".join(["---", *lines, "---"]), "raw"))


class OfflineOutputs(Processor):
    """Rich outputs as Markdown. For an HTML output, Quarto would load scripts from other hosts."""

    def begin(self) -> None:
        if any(map(charts_in, self.nb.cells)):
            self.nb.cells.append(mk_cell(raw_html(CHART_SCRIPTS), "markdown"))

    def cell(self, cell: NbCell) -> None:
        for output in cell.get("outputs", []):
            if text := self.as_markdown(output.get("data", {})):
                output.data = {"text/markdown": [text]}
                output.metadata = {}

    def as_markdown(self, bundle: dict[str, Any]) -> str | None:
        if CHART in bundle:
            spec = json.dumps(bundle[CHART]).replace("<", "\\u003c")
            script = f'<script type="application/json">{spec}</script>'
            return raw_html(f'<div class="chart">{script}</div>')
        if WIDGET in bundle:
            return NEEDS_KERNEL
        if "text/html" in bundle:
            return raw_html("".join(bundle["text/html"]))
        return None


class Folds(Processor):
    """Fold a cell with its output. Quarto's own fold would leave an exercise's answer showing."""

    def begin(self) -> None:
        self.nb.cells = [part for cell in self.nb.cells for part in self.folded(cell)]

    def folded(self, cell: NbCell) -> list[NbCell]:
        directives = cell.get("directives_", {})
        if directives.get("code-fold:") != ["true"]:
            return [cell]
        summary = " ".join(directives.get("code-summary:", ["Code"])).strip("\"'")
        cell.source = FOLD_OPTION.sub("", cell.source)
        opening = raw_html(f'<details class="folded"><summary>{summary}</summary>')
        return [mk_cell(opening, "markdown"), cell, mk_cell(raw_html("</details>"), "markdown")]
