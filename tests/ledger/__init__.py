"""Two windows and a notebook at the same records, checked against a plain ledger."""
