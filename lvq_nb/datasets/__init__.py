"""The public corpora, embedded or downloaded."""

from .downloads import DownloadError, data_folder, is_downloaded
from .hep import fetch_hep, main_keywords
from .intents import fetch_banking77, fetch_clinc150
from .reuters import fetch_reuters, load_reuters, reuters_lengths

__all__ = [
    "DownloadError",
    "data_folder",
    "fetch_banking77",
    "fetch_clinc150",
    "fetch_hep",
    "fetch_reuters",
    "is_downloaded",
    "load_reuters",
    "main_keywords",
    "reuters_lengths",
]
