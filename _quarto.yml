project:
  type: website

format:
  html:
    # The default theme and MathML need no fonts or scripts from other hosts.
    theme: default
    html-math-method: mathml
    toc: true

website:
  title: lvq_nb
  search: true
  sidebar:
    style: floating
    contents:
      - index.ipynb
      - section: The course
        contents: library/*.ipynb
      - section: The papers
        contents: papers/*.ipynb
      - section: Guide
        contents: guide/*.ipynb
