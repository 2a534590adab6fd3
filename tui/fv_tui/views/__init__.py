"""A result as styled lines. Users' text goes in as text, never as markup."""
