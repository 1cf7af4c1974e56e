"""What to ask a child, how to help, and what their answers show."""

from numbersense.tutor.learner.model import Model

__all__ = ["Model"]
