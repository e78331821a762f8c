# `make docs` renders this in _proc/, where scripts/docs.py puts the prepared notebooks and site/.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb"]
  resources: ["site/*.js"]

execute:
  enabled: false

format:
  html:
    # The default theme and MathML need no fonts or scripts from other hosts.
    theme: default
    html-math-method: mathml
    css: site/styles.css
    from: markdown+lists_without_preceding_blankline-citations-smart
    highlight-style: a11y
    toc: true
    grid:
      sidebar-width: 290px
      body-width: 900px
      margin-width: 200px

website:
  title: lvq_nb
  favicon: site/icon.svg
  search: true
  page-navigation: true
  sidebar:
    style: docked
    contents:
      - text: Home
        href: index.ipynb
      - section: The course
        contents: library/[0-5]*.ipynb
      - section: Widgets
        contents: widgets/*.ipynb
      - section: The papers
        contents: papers/*.ipynb
      - section: Guide
        contents: guide/*.ipynb
      - section: Appendix
        contents:  # Sections at this depth start closed.
          - section: Reading files
            contents: library/6*.ipynb
          - section: Inside the tagger
            contents: library/7*.ipynb
          - section: Charts and commands
            contents: library/8*.ipynb
          - section: Plumbing
            contents: library/9*.ipynb
