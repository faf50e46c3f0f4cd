"""What the rulebook and its draft print: pieces, phases, tracks and technologies."""
