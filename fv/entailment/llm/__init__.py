"""A large language model as second reader. Its modules need the `llm` extra."""
