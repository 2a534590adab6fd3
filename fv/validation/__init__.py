"""Whether a corpus supports a claim: indexing, retrieval, evidence and verdicts."""
