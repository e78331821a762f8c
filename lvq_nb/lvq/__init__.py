"""One class a row: the kernel, and the classifier that is built on it."""

from .classifier import LVQClassifier
from .online import DivergenceError, presentation_order, train_codebook
from .settings import RULES
from .starts import codebook_sizes

__all__ = [
    "DivergenceError",
    "LVQClassifier",
    "RULES",
    "codebook_sizes",
    "presentation_order",
    "train_codebook",
]
