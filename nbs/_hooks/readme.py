"""An nbdev processor that prepares the front page for its second use, as README.md."""

from collections.abc import Iterator
from pathlib import Path

from execnb.nbio import NbCell, mk_cell
from nbdev.config import get_config
from nbdev.process import Processor

from .pages import charts_in


def with_pictures(cell: NbCell) -> Iterator[NbCell]:
    """A cell, and then its charts as pictures that only the README shows."""
    yield cell
    for number, chart in enumerate(charts_in(cell)):
        image = f"![{''.join(chart['text/plain'])}](attachment:chart.png)"
        yield mk_cell(
            f'::: {{.content-visible when-format="gfm"}}\n{image}\n:::',
            "markdown",
            id=f"{cell.id}-{number}",  # Quarto names the picture's file after this.
            attachments={"chart.png": {"image/png": chart["image/png"]}},
        )


class Readme(Processor):
    """Runs before pages.Title, which writes `options_` into the front matter."""

    def begin(self) -> None:
        config = get_config()
        if Path(self.nb.path_).resolve() == (config.nbs_path / config.readme_nb).resolve():
            self.nb.cells = [part for cell in self.nb.cells for part in with_pictures(cell)]
            self.nb.options_ = {"filters": ["../nbs/_hooks/readme.lua"], "wrap": "none"}
