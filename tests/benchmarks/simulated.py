"""Simulated children, who answer the real tutor's practice rounds. Nothing is stored."""

from math import exp
from random import Random

from numbersense.tutor.choosing import practising
from numbersense.tutor.learner.profile import Learner


def miss(question, rng):
    return rng.choice([option for option in question.choices if option != question.answer])


def right_with(chance):
    return lambda question, rng: question.answer if rng.random() < chance(question) else miss(question, rng)


def sums_fade_at(limit, softness):
    """A child who is nearly always right well below the limit, half right at it, and guessing beyond."""
    return right_with(lambda q: 1 / 6 + (0.97 - 1 / 6) / (1 + exp((sum(q.numbers) - limit - 0.5) / softness)))


def guesses(question, rng):
    return rng.choice(question.choices)


def always(answer):
    return lambda question, rng: answer if answer in question.choices else question.choices[0]


def always_in_place(place):
    return lambda question, rng: question.choices[place % len(question.choices)]


def one_short(question, rng):
    return question.answer - 1 if question.answer - 1 in question.choices else miss(question, rng)


def run(skill, child, questions, seed, placements=None):
    rng, attempts = Random(f"{skill}/{seed}"), []
    learner = Learner("id", "Child", lambda name: [], placements or {}, clock=lambda: len(attempts))
    for number in range(questions):
        question = practising.for_practice(learner, skill, number % practising.ROUND, rng)
        attempts.append(question.attempt(child(question, rng), number + 1))
        learner.note(skill, attempts[-1])
    return attempts
