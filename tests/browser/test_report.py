"""The report of `lvq-nb reproduce`, on a phone, on a laptop and on paper."""

import io
import unicodedata

import pytest
from joblib import parallel_config
from pypdf import PdfReader
from sklearn.base import clone

from lvq_nb.papers import montejo
from lvq_nb.reports import reproduce


@pytest.fixture(scope="module")
def report(browser, tmp_path_factory):
    out = tmp_path_factory.mktemp("results")
    with pytest.MonkeyPatch.context() as patch, parallel_config(backend="sequential"):
        # Tuning and training take nearly all the time, and have no part in the layout.
        patch.setattr("lvq_nb.papers.umer._best_value", lambda method, *_: method.values[0])
        for name, lvq in montejo.EXPERIMENTS.items():
            patch.setitem(montejo.EXPERIMENTS, name, clone(lvq).set_params(n_steps=500))
        reproduce("reuters", out, seeds=[0, 1])
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((out / "report.html").as_uri())
        yield page


@pytest.mark.parametrize("width", [390, 1280])
def test_nothing_is_wider_than_the_screen(report, width):
    report.set_viewport_size({"width": width, "height": 800})
    edges = report.locator("td, svg, p, li").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(edges) > 1000 and max(edges) <= width
    assert report.evaluate("document.documentElement.scrollWidth") <= width


def test_axis_titles_are_clear_of_the_ticks(report, overlapping_axis_titles):
    assert report.locator(".role-axis-title text").count() > 9
    assert overlapping_axis_titles(report) == []


def test_each_published_score_stands_next_to_ours(report):
    tables = report.locator("table:has(th:text-is('published recall'))").all()
    assert len(tables) == 4
    for table in tables:
        headings = table.locator("th").all_text_contents()
        for score in "precision", "recall", "f1":
            assert headings[headings.index(score) + 1] == f"published {score}"


def squeezed(text):
    """Without ligatures and white space, which a PDF does not keep as they were."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def test_a_pdf_on_a4_keeps_every_column(report):
    """The browser leaves out of a PDF whatever falls beyond the paper."""
    pages = PdfReader(io.BytesIO(report.pdf(format="A4"))).pages
    printed = squeezed("".join(page.extract_text() for page in pages))
    rows = report.locator("tr").evaluate_all("all => all.map(row => row.textContent)")
    lost = [row for row in rows if squeezed(row) not in printed]
    assert len(rows) > 200 and lost == []
