"""Ways of giving an answer. Each parses, scores and draws, so nothing else has to tell them apart."""
