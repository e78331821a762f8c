"""Rewrite a notebook as a page that Quarto can render with no kernel and no network."""

import json
import re
from collections.abc import Iterator

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook, new_output, new_raw_cell

HIDDEN = {"default_exp", "export", "exporti", "hide"}
DIRECTIVE = re.compile(r"^#\| *([\w-]+):? *(.*)\n?", re.MULTILINE)
HEADING = re.compile(r"# (?P<title>.+)\n*(?P<summary>(?:>.*\n?)*)")
CHART = "application/vnd.vegalite.v5+json"
WIDGET = "application/vnd.jupyter.widget-view+json"
SCRIPTS = '<script src="/site/vega.js"></script>\n<script src="/site/charts.js"></script>'
NEEDS_KERNEL = """::: needs-kernel
This widget is live, so it needs Python. Run this notebook in JupyterLab: `lvq-nb lab` opens it.
:::"""


def raw(html: str) -> str:
    return f"``````{{=html}}\n{html}\n``````"


def offline(output: NotebookNode) -> NotebookNode:
    """Rich output as Markdown. For HTML output, Quarto would load scripts from other hosts."""
    data = output.get("data", {})
    if CHART in data:
        spec = json.dumps(data[CHART]).replace("<", "\\u003c")
        text = raw(f'<div class="chart"><script type="application/json">{spec}</script></div>')
    elif WIDGET in data:
        text = NEEDS_KERNEL
    elif "text/html" in data:
        text = raw(data["text/html"])
    else:
        return output
    return new_output("display_data", {"text/markdown": text})


def shown(cell: NotebookNode) -> Iterator[NotebookNode]:
    """What a cell becomes: nothing, itself, or itself inside a fold."""
    if cell.cell_type != "code":
        yield cell
        return
    directives = dict(DIRECTIVE.findall(cell.source))
    if HIDDEN & directives.keys():
        return
    # Quarto's own fold leaves the output showing, which would give an exercise away.
    folded = directives.pop("code-fold", None) == "true"
    summary = directives.pop("code-summary", "Code").strip("\"'")
    options = "".join(f"#| {name}: {value}\n" for name, value in directives.items() if value)
    code = DIRECTIVE.sub("", cell.source)
    # Without a blank line, Quarto would take a comment such as "# |x - w| is small" for an option.
    cell.source = options + ("\n" if re.match(r"#\s*\|", code) else "") + code
    cell.outputs = [offline(output) for output in cell.outputs]
    if folded:
        yield new_markdown_cell(raw(f'<details class="folded"><summary>{summary}</summary>'))
    yield cell
    if folded:
        yield new_markdown_cell(raw("</details>"))


def as_page(notebook: NotebookNode) -> NotebookNode:
    """The notebook with its opening heading as front matter."""
    opening = next(cell for cell in notebook.cells if cell.cell_type == "markdown")
    heading = HEADING.match(opening.source)
    if not heading:
        raise ValueError(f"A notebook must open with '# Title', not {opening.source[:60]!r}.")
    opening.source = opening.source[heading.end() :]
    summary = " ".join(line.lstrip("> ") for line in heading["summary"].splitlines())
    matter = {"title": heading["title"], "description": summary}
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in matter.items()]

    has_charts = any(
        CHART in output.get("data", {})
        for cell in notebook.cells
        for output in cell.get("outputs", [])
    )
    cells = [new_raw_cell("\n".join(["---", *lines, "---"]))]
    cells += [part for cell in notebook.cells for part in shown(cell)]
    if has_charts:
        cells.append(new_markdown_cell(raw(SCRIPTS)))
    return new_notebook(cells=cells, metadata={"kernelspec": notebook.metadata.kernelspec})
