"""The five-minute routines on the projector."""
