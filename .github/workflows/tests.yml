name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: make ${{ matrix.target }}, Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The lowest versions that we declare have wheels for the lowest Python.
        python: ["3.11"]
        target: [test, test-browser, test-install]
        include:
          - python: "3.13"
            target: test
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0  # pip clones the checkout.
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - if: matrix.target == 'test-browser'
        uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - run: make ${{ matrix.target }}
        env:
          CHROMIUM: /usr/bin/google-chrome
