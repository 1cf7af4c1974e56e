"""Which question a child is asked next, and which die they roll."""
