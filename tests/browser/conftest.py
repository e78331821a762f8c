"""A headless Chromium that can reach only this computer."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="session")
def browser():
    chromium = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    )
    assert chromium, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def tab(browser):
    """One laptop-sized tab for a module's tests, so that scripts are fetched and compiled once."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        yield context.new_page()


@pytest.fixture
def overlapping_axis_titles():
    """A function that lists a page's axis titles that touch one of their own ticks' labels."""
    script = """titles => titles.filter(title => {
        const a = title.getBoundingClientRect();
        const labels = title.closest('.role-axis').querySelectorAll('.role-axis-label text');
        return [...labels].map(label => label.getBoundingClientRect()).some(
            b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    }).map(title => title.textContent)"""
    return lambda page: page.locator(".role-axis-title text").evaluate_all(script)


@pytest.fixture
def page(tab):
    """`page.errors` lists uncaught errors, and `page.blocked` what it asked of other hosts."""
    tab.errors = []
    tab.blocked = []

    def note_request(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            tab.blocked.append(request.url)

    def note_error(error):
        tab.errors.append(str(error))

    tab.on("request", note_request)
    tab.on("pageerror", note_error)
    yield tab
    tab.remove_listener("request", note_request)
    tab.remove_listener("pageerror", note_error)
