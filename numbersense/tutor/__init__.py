"""What to ask a child, how to help, and what their answers show."""

from numbersense.tutor.model import Model

__all__ = ["Model"]
