"""Many labels a row: the default method and the paper's figure 1. Start at `methods`."""

from .estimator import ASBC

__all__ = ["ASBC"]
