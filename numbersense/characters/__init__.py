"""The fighters that children make."""
