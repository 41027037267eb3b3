"""The release's number. The package's metadata takes it from here."""

VERSION = "2.0.0"
