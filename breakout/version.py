"""The release's number. The package's metadata takes it from here."""

VERSION = "3.0.0"
