"""Results as self-contained HTML pages."""

from .evaluation import evaluation_report
from .reproduction import reproduce

__all__ = ["evaluation_report", "reproduce"]
