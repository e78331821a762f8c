"""The embedded corpus. README.md gives its source and terms."""
