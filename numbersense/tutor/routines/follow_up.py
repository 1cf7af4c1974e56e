"""Finding slips with one question a day: each is given a chance to show, and one that seems shared is asked again."""

from collections.abc import Sequence
from random import Random
from statistics import median_low

from numbersense.tutor.choosing.topics import SetFact
from numbersense.tutor.interventions import Aim, offering
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.shared_slips import Evidence
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Slip

CLOSING_SKILLS = ("add", "subtract", "bond", "balance", "sequence", "groups")
MOST_OFFERED = 3  # as many wrong answers as a card has
TOO_HARD = 0.33  # a share of misses that are not the slip
ENOUGH_CHANCES = 6  # to tell who has a slip
WORTH_ASKING = 0.8  # odds. A false alarm costs only one question.


class SlipSearch:
    def __init__(self, pupils: Sequence[Learner]) -> None:
        self._attempts = {name: [pupil.recent(name) for pupil in pupils] for name in CLOSING_SKILLS}
        self._evidence = {
            (name, slip): Evidence(SKILLS[name], slip, attempts)
            for name, attempts in self._attempts.items()
            for slip in SKILLS[name].slips
        }

    def question(self, usual: Sequence[SetFact], learner: Learner, rng: Random) -> Question:
        """One that follows up a slip, or else the one of the `usual` on which most untried slips could show."""
        name, suspect = max(self._evidence, key=self._suspicion)
        if self._suspicion((name, suspect)) >= WORTH_ASKING:
            fact = self._again(name, suspect, rng)
        else:
            fact = max(usual, key=lambda fact: sum(self._novelty(fact).values()))
        question, novelty = fact.put_to(learner, rng), self._novelty(fact)
        for slip in sorted(novelty, key=lambda slip: (slip is not suspect, -novelty[slip]))[:MOST_OFFERED]:
            question = offering(question, slip, rng)
        return question

    def _again(self, name: str, slip: Slip, rng: Random) -> SetFact:
        asked = {parse(attempt.numbers) for own in self._attempts[name] for attempt in own}
        facts = Aim.for_children(SKILLS[name], slip, self._attempts[name]).facts
        return SetFact(name, rng.choice([numbers for numbers in facts if numbers not in asked] or facts))

    def _chances(self, key: tuple[str, Slip]) -> float:
        return median_low([sum(own) for own in self._evidence[key].tallies] or [0])

    def _novelty(self, fact: SetFact) -> dict[Slip, float]:
        """For each slip that could show on the fact, a figure that falls as it gets more chances."""
        skill = SKILLS[fact.skill]
        possible = (slip for slip in skill.slips if skill.slipped(slip, fact.numbers))
        return {slip: 1 / (1 + self._chances((skill.name, slip))) for slip in possible}

    def _suspicion(self, key: tuple[str, Slip]) -> float:
        """The odds that some have the slip. They are 0 after enough chances, or if most are simply guessing."""
        evidence = self._evidence[key]
        return evidence.odds if 0 < self._chances(key) < ENOUGH_CHANCES and evidence.missed_otherwise < TOO_HARD else 0
