# nbdev copies this file and the notebooks to _proc/, and runs Quarto there. Paths start from there.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb"]
  resources: ["site/*.js"]
  pre-render: ../nbs/_hooks/pre_render.py

execute:
  enabled: false

from: markdown+lists_without_preceding_blankline-citations-smart

shortcodes: [../nbs/_hooks/api.lua]

metadata-files: [../_quarto.yml]
