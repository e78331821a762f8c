#!/usr/bin/env bash
# Install conda-forge's Quarto into .venv, where `make docs` finds it. Needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
micromamba=$(command -v micromamba) || {
  echo "This needs micromamba. Without it, install Quarto from quarto.org." >&2
  exit 1
}
make .venv/bin/python
"$micromamba" create --yes --quiet --prefix "$PWD/.venv/quarto" --channel conda-forge 'quarto=1.9'
# conda-forge's build finds its parts only in an activated environment.
printf '#!/usr/bin/env bash\nexec %q run --prefix %q quarto "$@"\n' \
  "$micromamba" "$PWD/.venv/quarto" > .venv/bin/quarto
chmod +x .venv/bin/quarto
