"""Interactive explorers for JupyterLab. End a notebook cell with one to show it."""

from .balance import BalanceExplorer
from .codebook import CodebookExplorer
from .playground import TrainingPlayground
from .tagging import TagAText
from .threshold import ThresholdExplorer

__all__ = [
    "BalanceExplorer",
    "CodebookExplorer",
    "TagAText",
    "ThresholdExplorer",
    "TrainingPlayground",
]
