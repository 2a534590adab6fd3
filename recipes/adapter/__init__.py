"""Trains the reader's adapter. docs/reader.md describes the method."""
