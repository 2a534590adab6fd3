"""Readers of the resources that the shipped lexicon is compiled from."""
