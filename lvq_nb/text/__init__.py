"""From texts to features."""

from .features import Features
from .terms import stop_list
from .vectorizer import TextVectorizer
from .words import count_words, split_words

__all__ = ["Features", "TextVectorizer", "count_words", "split_words", "stop_list"]
