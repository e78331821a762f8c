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
]


@pytest.fixture(scope="session")
def browser():
    chromium = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    )
    assert chromium, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A laptop-sized page. `page.blocked` lists the other hosts' addresses that it asked for."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.blocked = []

        def block(route):
            page.blocked.append(route.request.url)
            route.abort()

        context.route(
            lambda url: urlsplit(url).hostname not in (None, "127.0.0.1", "localhost"), block
        )
        yield page
