"""A project with this one's settings and hooks, and a few notebooks that run in no time."""

import base64
import shutil
from pathlib import Path

import altair as alt
import nbformat
import vl_convert
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

ROOT = Path(__file__).parents[2]
SHARED = ["settings.ini", ".gitignore", "nbs/_quarto.yml", "nbs/guide/api.ipynb"]
SPEC = alt.Chart(alt.Data(values=[{"x": 1}, {"x": 2}])).mark_point().encode(x="x:Q").to_dict()
PICTURE = vl_convert.vegalite_to_png(SPEC)
CHART = {
    "application/vnd.vegalite.v5+json": SPEC,
    "image/png": base64.b64encode(PICTURE).decode(),
    "text/plain": "Two points",
}
PACKAGES = {
    "lvq_nb": 'from .lvq.kernel import double\n\n__all__ = ["double"]\n',
    "lvq_nb/lvq": '"""Written directly."""\n',
    "lvq_nb/papers": "",
    "lvq_nb/widgets": "",
}


def notebooks():
    chart = new_code_cell("#| echo: false\n'chart'", outputs=[new_output("display_data", CHART)])
    solution = new_code_cell(
        '#| code-fold: true\n#| code-summary: "Solution"\nprint(double(21))',
        outputs=[new_output("stream", text="42\n")],
    )
    links = "[Inside](source/lvq/kernel.ipynb) and [outside](https://example.org/)."
    return {
        "index": [new_markdown_cell(f"# Front\n\n> A summary.\n\nOpening prose. {links}"), chart],
        "course/01_kernel": [new_markdown_cell("# Lesson\n\n> It shares a stem.")],
        "source/kernel": [new_markdown_cell("# Overview\n\n> So does this.")],
        "source/lvq/kernel": [
            new_markdown_cell(
                "# Kernel\n\n> Two folders deep.\n\nBack to [the front](../../index.ipynb)."
            ),
            new_code_cell("#| default_exp lvq.kernel"),
            new_code_cell("#| export\ndef internal():\n    return 2"),
            new_code_cell(
                '#| exports\ndef double(x):\n    """Twice x."""\n    return internal() * x'
            ),
            solution,
            chart,
        ],
    }


def write_project(root):
    for name in SHARED:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    for name in "nbs/_hooks", "nbs/site":
        shutil.copytree(ROOT / name, root / name)
    for name, source in PACKAGES.items():
        (root / name).mkdir()
        (root / name / "__init__.py").write_text(source)

    kernel = {"kernelspec": {"name": "python3", "display_name": "python3", "language": "python"}}
    for name, cells in notebooks().items():
        path = root / f"nbs/{name}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(new_notebook(cells=cells, metadata=kernel), path)

    settings = yaml.safe_load((ROOT / "_quarto.yml").read_text("utf-8"))
    settings["website"]["sidebar"]["contents"] = ["index.ipynb", "source/lvq/kernel.ipynb"]
    (root / "_quarto.yml").write_text(yaml.safe_dump(settings))
