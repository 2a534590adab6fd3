"""What rebuilds the shipped files. None of it is in the wheel."""
