"""The site that `make docs` built, as a reader with no network meets it."""

import json
import re
import threading
from functools import cache, partial
from html.parser import HTMLParser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

import lvq_nb

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_docs"
NOTEBOOKS = {
    path.relative_to(ROOT / "nbs").with_suffix(".html").as_posix(): path
    for path in sorted(ROOT.glob("nbs/**/*.ipynb"))
    if not any(part.startswith((".", "_")) for part in path.relative_to(ROOT).parts)
}
LESSON = next(name for name in NOTEBOOKS if name.endswith("_rules.html"))
# GitHub Pages serves a project from a subfolder, where a link from the root would break.
PREFIX = f"/{SITE.name}/"


def stored_charts(name):
    cells = json.loads(NOTEBOOKS[name].read_text("utf-8"))["cells"]
    bundles = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    return [spec for bundle in bundles for kind, spec in bundle.items() if "vegalite" in kind]


def has_control(spec):
    return any(isinstance(param.get("bind"), dict) for param in spec.get("params", []))


def sidebar_pages(entry, depth=0):
    """Each page below an entry of the sidebar's settings, and how many sections hold it."""
    entry = {"href": entry} if isinstance(entry, str) else entry
    if "href" in entry:
        yield entry["href"].replace(".ipynb", ".html"), depth - 1
    for part in entry.get("contents", []):
        yield from sidebar_pages(part, depth + 1)


class Page(HTMLParser):
    """The addresses that a built page refers to, and the anchors that it offers."""

    def __init__(self, path):
        super().__init__()
        self.links, self.anchors = set(), {""}
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.links |= {value for name, value in attrs if name in ("href", "src") and value}
        self.anchors |= {value for name, value in attrs if name == "id"}


parsed = cache(Page)


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PREFIX)) if path.startswith(PREFIX) else ""

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    assert (SITE / "index.html").exists(), "Build the site first, with `make docs`."
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        server.shutdown()


@pytest.fixture
def visit(page, site):
    """Opens a page and waits for its charts. Any error or outside request fails the test."""

    def note_message(message):
        if message.type == "error":
            page.errors.append(message.text)

    def open_page(name):
        assert page.goto(site + name).ok
        expect(page.locator(".chart:not([data-state])")).to_have_count(0, timeout=60_000)

    page.on("console", note_message)
    yield open_page
    page.remove_listener("console", note_message)
    assert page.errors == [] and page.blocked == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_page_loads_with_its_charts_drawn(page, visit, name):
    visit(name)
    expect(page.locator("h1.title:visible")).to_have_count(1)
    expect(page.locator("#quarto-sidebar a.active")).to_be_visible()
    charts = page.locator(".chart[data-state=drawn]").all()
    assert len(charts) == len(stored_charts(name))
    for chart in charts:
        assert chart.locator(".role-mark > *").count() > 0
    assert page.locator("main .math:not(:has(math))").all_inner_texts() == []
    code = page.locator("main pre").all_inner_texts()
    assert not [text for text in code if text.startswith("#|")]
    assert ":::" not in page.locator("main").inner_text()
    overflow = page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth")
    assert overflow <= 1


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_internal_links_and_anchors_exist(name):
    links = [urlsplit(urljoin(PREFIX + name, link)) for link in parsed(SITE / name).links]
    internal = [link for link in links if not link.scheme and not link.netloc]

    def exists(link):
        target = SITE / unquote(link.path).removeprefix(PREFIX)
        target = target / "index.html" if link.path.endswith("/") else target
        if not link.path.startswith(PREFIX) or not target.is_file() or target.suffix == ".ipynb":
            return False
        return target.suffix != ".html" or unquote(link.fragment) in parsed(target).anchors

    assert internal and [link.geturl() for link in internal if not exists(link)] == []


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if re.match("papers/0[1-9]", name)])
def test_a_paper_opens_with_its_findings_and_shows_every_column(
    page, visit, name, overlapping_axis_titles
):
    size = page.viewport_size
    page.set_viewport_size({"width": 1280, "height": 768})
    visit(name)
    cut = page.locator("main table").evaluate_all(
        "all => all.filter(t => t.scrollWidth > t.clientWidth + 1).map(t => t.rows[0].innerText)"
    )
    overlapping = overlapping_axis_titles(page)
    page.set_viewport_size(size)
    assert cut == [] and overlapping == []
    expect(page.locator("#what-we-found")).to_contain_text("The evidence supports")
    expect(page.locator("#what-we-found .chart")).to_have_count(1)


def test_the_sidebar_lists_every_page_in_order_with_inner_sections_closed(page, visit, site):
    visit("index.html")
    links = page.locator("#quarto-sidebar .sidebar-item a[href]")
    urls = links.evaluate_all("all => all.map(a => a.href)")
    listed = [re.sub("/$", "/index.html", url).removeprefix(site) for url in urls]
    assert sorted(listed) == sorted(NOTEBOOKS), "List each notebook once in _quarto.yml."
    settings = yaml.safe_load((ROOT / "_quarto.yml").read_text("utf-8"))
    depths = dict(sidebar_pages(settings["website"]["sidebar"]))
    assert listed == list(depths)
    assert [link.is_visible() for link in links.all()] == [depth < 2 for depth in depths.values()]


def test_search_leads_to_a_page(page, visit):
    visit(LESSON)
    # The word goes in whole, or the results could be redrawn under the pointer as we click.
    page.locator("#quarto-search input").fill("Voronoi")
    page.locator(".aa-Item a[href*='charts.html']").first.click()
    expect(page.locator("h1.title:visible")).to_contain_text("Charts")


def test_a_lesson_shows_formulas_and_teaching_code_and_folds_solutions(page, visit):
    visit(LESSON)
    expect(page.locator("main math").first).to_be_visible()
    expect(page.locator("main pre", has_text="def ").first).to_be_visible()
    solution = page.locator("details.folded").first
    expect(solution.locator("pre").first).to_be_hidden()
    solution.get_by_text("Solution", exact=True).click()
    expect(solution.locator("pre").first).to_be_visible()


def test_pointing_at_a_mark_shows_a_tooltip(page, visit):
    visit(LESSON)
    page.locator(".chart .mark-symbol.role-mark path").locator("visible=true").last.hover()
    expect(page.locator("#vg-tooltip-element")).to_be_visible()


@pytest.mark.parametrize(
    "name", [name for name in NOTEBOOKS if any(map(has_control, stored_charts(name)))]
)
def test_a_bound_control_changes_its_chart(page, visit, name):
    visit(name)
    page.locator("details.folded").evaluate_all("all => all.forEach(fold => fold.open = true)")
    charts = page.locator(".chart:has(.vega-bind)").all()
    assert len(charts) >= sum(map(has_control, stored_charts(name)))
    for chart in charts:
        drawing = chart.locator("svg.marks")
        before = drawing.inner_html()
        control = chart.locator(".vega-bind :is(select, input:not([type=radio]:checked))").first
        if control.get_attribute("type") == "range":
            at_end = float(control.input_value()) == float(control.get_attribute("max"))
            control.press("Home" if at_end else "End")
        elif control.get_attribute("type") in ("radio", "checkbox"):
            control.click()
        else:
            other = "select => (select.selectedIndex + 1) % select.length"
            control.select_option(index=control.evaluate(other))
        expect(drawing).not_to_have_js_property("innerHTML", before)


def test_the_reference_has_every_public_name_in_full(page, visit):
    visit("guide/api.html")
    for name in lvq_nb.__all__:
        expect(page.locator(f"[id='lvq_nb.{name}'] pre").first).to_contain_text(f"{name}(")
    expect(page.locator("[id='lvq_nb.Tagger.explain'] pre")).to_contain_text("label")
    last_words = lvq_nb.read_corpus.__doc__.split()[-3:]
    expect(page.locator("[id='lvq_nb.read_corpus']")).to_contain_text(" ".join(last_words))
    anchors = parsed(SITE / "guide/api.html").anchors
    for path in [*ROOT.glob("lvq_nb/widgets/[a-z]*.py"), *ROOT.glob("lvq_nb/papers/[a-z]*.py")]:
        for name in re.findall(
            r"^(?:def|class) ([^\W_]\w*)", path.read_text("utf-8"), re.MULTILINE
        ):
            package = f"lvq_nb.{path.parent.name}"
            assert anchors & {f"{package}.{name}", f"{package}.{path.stem}.{name}"}
