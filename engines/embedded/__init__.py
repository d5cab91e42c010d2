"""Models that run in this process and need no key: a sentence encoder and three classifiers."""
