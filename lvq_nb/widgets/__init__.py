"""Interactive explorers for JupyterLab."""
