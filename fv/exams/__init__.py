"""Exams: reading a paper as it is typed, answering it from the books, and vetting it against its key."""
