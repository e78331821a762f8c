"""The `lvq-nb` command, with a module for each sub-command."""

from .commands import main, program
from .lab import open_lab

__all__ = ["main", "open_lab", "program"]
