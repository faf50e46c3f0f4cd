"""What a bloc or the table may decide. Each form stands beside its way back from a move."""
