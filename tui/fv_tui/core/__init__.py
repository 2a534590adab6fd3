"""What the interface keeps and does. Nothing here imports Textual."""
