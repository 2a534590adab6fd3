"""Blocks to statements that stand alone. Every format, and every checked document, comes through here."""

from fv.corpus.statements.builder import build_document

__all__ = ["build_document"]
