"""Which questions a move in a game gets. The child settles each step, unless it is too hard and is only said aloud."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Fact, Moment, Numbers, Step
from numbersense.tutor.choosing.practising import CANDIDATES, is_overused, made_up, varied
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

OWN_DICE = "own-dice"  # the `about` of a question on made-up dice, where a class's roll does not suit the child
ASIDE, HARDER_WAY = 0.2, 0.45  # the chances of asking an aside, and a harder way, where one suits
STRETCH = 1.4  # a child may settle a step of up to this many times their largest size
PROBE = 0.8  # an outgrown skill is tried at the size that goes with this share of the child's largest sum
SETTLING_IN = 4  # how many questions a game asks before it presses for the skills that it owes
SMALL_ENOUGH_TO_GUIDE = 7
TOO_EASY, FAR_TOO_EASY = 0.55, 0.1  # shares of a child's largest size
# In a thinking game:
CHECK = "check"  # the `about` of a question on the other player's move
SUMS, CHECKED = ("add", "subtract", "bond", "place-value"), 0.25  # what is checked, and how often
OWN_STRETCH, LONG_RUN = 1.1, 6  # a step is asked up to this many times the child's largest size
NEEDED_AT_SIZE = {0.38: 0.5, 0.5: 1}  # the chance of asking a step, from each share of that size
STILL_NEEDED = (1, 0.9, 0.8, 0.7)  # and, once its skill has been asked, by the run of right answers
IF_OPTIONAL = 0.4  # and for a step that only confirms a good choice


def for_moment(
    learner: Learner, moment: Moment, focus: Sequence[str], asked: Sequence[str], rng: Random
) -> list[Question]:
    """The questions for one move. `asked` has the skill of each question so far in this game."""
    chooser = _Chooser(learner, moment, asked, rng)
    if moment.battle and focus:
        return [chooser.on(skill) for skill in focus]
    if moment.is_a_thinking_game:
        return [question for step in moment.steps if (question := chooser.if_needed(step))]
    steps = [question for step in moment.steps if (question := chooser.for_step(step))]
    still_owed = [skill for skill in chooser.still_owed if all(question.skill != skill for question in steps)]
    first = [chooser.owed(skill) for skill in still_owed] if moment.last else [chooser.aside(still_owed)]
    return [*filter(None, first), *steps]


def checking(learner: Learner, moment: Moment, asked: Sequence[str], rng: Random) -> list[Question]:
    """Now and then, the child checks the sum in a robot's or a grown-up's move."""
    sums = tuple(fact for step in moment.steps[:1] for fact in step if fact.kind in SUMS)
    question = _Chooser(learner, moment, asked, rng).if_needed(sums) if rng.random() < CHECKED else None
    return [replace(question, about=CHECK)] if question and not question.guided else []


def deciding(learner: Learner, moment: Moment, asked: Sequence[str], rng: Random) -> Question | None:
    """Only the question that settles the move, with no asides."""
    return _Chooser(learner, moment, asked, rng).for_step(moment.steps[0])


def for_one_turn(
    learner: Learner, moment: Moment, focus: Sequence[str], asked: Sequence[str], rng: Random
) -> Question | None:
    """The one question that a move gets in a class. A child whom the roll does not suit gets dice of their own."""
    chooser = _Chooser(learner, moment, asked, rng)
    if moment.battle and focus:
        return chooser.on(rng.choice(focus))
    if moment.last and chooser.still_owed:
        return chooser.owed(chooser.still_owed[0])
    steps = rng.sample(moment.steps, len(moment.steps)) if moment.is_a_thinking_game else reversed(moment.steps)
    question = chooser.aside(chooser.still_owed) or next(filter(None, map(chooser.for_step, steps)), None)
    if not question:
        return chooser.with_own_dice(moment.steps[0][-1]) if learner.id else None
    size = max(SKILLS[question.skill].size(question.numbers), ORDINARY[-1])
    if learner.id and size < FAR_TOO_EASY * learner.band(question.skill).top:
        return chooser.with_own_dice(Fact(question.skill, question.numbers, things=question.things))
    return question


def on_topic(learner: Learner, moment: Moment, topic: Topic, turn: int, last: Numbers, rng: Random) -> Question:
    """The question for a class whose teacher has picked a topic.

    The topic's facts are asked in rotation, by `turn`. `last` was just asked, so it is avoided.
    """
    if topic.facts:
        return ask(learner, Fact(*topic.facts[turn % len(topic.facts)]), rng)
    return ask(learner, _Chooser(learner, moment, (), rng).within(topic, last), rng)


@dataclass
class _Chooser:
    learner: Learner
    moment: Moment
    asked: Sequence[str]
    rng: Random

    @property
    def still_owed(self) -> list[str]:
        """The skills that this game must ask and has not yet."""
        return [skill for skill in self.moment.owed if skill not in self.asked]

    def for_step(self, step: Step) -> Question | None:
        """The question for a step, or None if the step is only said aloud."""
        for fact in step:
            if fact.harder_way and not self._is_ready_for(fact, instead_of=step[-1]):
                continue
            if fact is not step[0] and not self.moment.battle and self._is_easy(fact):
                continue  # an easy fallback outside a battle would only fill time
            if self._is_worth_asking(fact) if fact.optional else self._can_referee(fact):
                return self._ask(fact)
        last = step[-1]
        if last.optional or _size(last) > SMALL_ENOUGH_TO_GUIDE:
            return None
        if SKILLS[last.kind].opens_at:
            # The game must ask this skill once, and the best place is where it decides something.
            return self._guided(last) if last.kind in self.still_owed else None
        # A beginner has only the first skills, so one that has failed is still asked, with its hint every other time.
        if self.learner.is_put_away(last.kind):
            return self._ask(last) if self.asked.count(last.kind) % 2 else self._guided(last)
        return None

    def if_needed(self, step: Step) -> Question | None:
        """The question for a step of the child's own move, unless it is too hard, too easy, or going well."""
        if not (fact := next(filter(self._is_within_reach, step), None)):
            return None
        share = _size(fact) / self.learner.band(fact.kind).top
        chance = max((own for least, own in NEEDED_AT_SIZE.items() if share >= least), default=0)
        if fact.kind in self.asked:
            chance *= STILL_NEEDED[min(self._run_in(fact.kind), len(STILL_NEEDED) - 1)]
            chance *= IF_OPTIONAL if fact.optional else 1
        is_owed = self.moment.last and not self.asked  # even a strong child with small dice is asked something
        if self.rng.random() >= chance and not is_owed:
            return None
        # A worked example would put a second sum beside the child's own, so a new idea comes with its hint instead.
        question = ask(self.learner, fact, self.rng, Setting.BOARD)
        is_guided = question.new_idea and SKILLS[fact.kind].opens_at > 0 and fact.kind not in self.asked
        return replace(question, new_idea=False, guided=is_guided)

    def aside(self, still_owed: Sequence[str]) -> Question | None:
        """An extra question before the move: now and then, or as soon as the numbers allow a skill that is owed."""
        suitable = [
            fact for fact in self.moment.asides if self._is_worth_asking(fact) and not self._is_shaky_today(fact)
        ]
        if len(self.asked) >= SETTLING_IN:
            for fact in self.moment.asides:
                if fact.kind in still_owed and (fact in suitable or _size(fact) <= SMALL_ENOUGH_TO_GUIDE):
                    return self._ask(fact) if self._can_do(fact) else self._guided(fact)
        return self._ask(self.rng.choice(suitable)) if suitable and self.rng.random() < ASIDE else None

    def owed(self, skill: str) -> Question:
        fact = min((fact for fact in self.moment.facts if fact.kind == skill and not fact.after), key=_size)
        return self._ask(fact) if self._can_do(fact) else self._guided(fact)

    def with_own_dice(self, fact: Fact) -> Question:
        numbers = self._made_up(fact.kind).numbers
        numbers = (sum(numbers),) if fact.kind == "parity" else numbers  # one roll, as the class had
        own = Fact(fact.kind, numbers, OWN_DICE, fact.things if len(fact.things) == len(numbers) else ())
        return self._ask(own) if self.learner.may_try(fact.kind) else self._guided(own)

    def on(self, skill: str) -> Question:
        """A question in the skill that an adult has named, on the table's numbers if they suit the child."""
        fact = next((fact for fact in self._at_their_level if fact.kind == skill), None)
        return ask(self.learner, fact or self._made_up(skill), self.rng, Setting.TABLE)

    def within(self, topic: Topic, last: Numbers) -> Fact:
        own = (fact for fact in self._at_their_level if topic.covers(fact.kind, fact.numbers) and fact.numbers != last)
        if fact := next(own, None):
            return fact
        unwanted = sorted(last), sorted(self.moment.never_add)
        for _ in range(CANDIDATES):
            if sorted(numbers := topic.numbers_for(self.learner, 0, self.rng)) not in unwanted:
                break
        return Fact(topic.skill, numbers)

    @property
    def _at_their_level(self) -> list[Fact]:
        def is_not_too_easy(fact: Fact) -> bool:
            band = self.learner.band(fact.kind)
            is_a_first_look = not self.learner.is_known and band.level <= SKILLS[fact.kind].start
            return is_a_first_look or _size(fact) >= min(band.low, TOO_EASY * band.top)

        return [fact for fact in self.moment.facts if not fact.after and self._fits(fact) and is_not_too_easy(fact)]

    def _fits(self, fact: Fact, stretch: float = 1) -> bool:
        if fact.kind == "parity" and len(fact.numbers) > 1 and _size(fact) > self.learner.band("add").top:
            return False  # the child would first have to add numbers that are beyond them
        return SKILLS[fact.kind].can_ask(fact.numbers) and _size(fact) <= stretch * self.learner.band(fact.kind).top

    def _may_probe(self, fact: Fact) -> bool:
        """Whether to try a fact that is above the child's band in its skill.

        The die grows with the child's adding, and can outgrow their other skills. Those are tried at the die's size,
        until the day's first miss in them.
        """
        learner = self.learner
        if not learner.is_known or learner.has_missed_today(fact.kind) or learner.standing(fact.kind).is_pinned:
            return False
        return _size(fact) <= usual_size(fact.kind, PROBE * learner.band("add").top)

    def _can_do(self, fact: Fact, stretch: float = 1) -> bool:
        return self.learner.may_try(fact.kind) and (self._fits(fact, stretch) or self._may_probe(fact))

    def _is_worth_asking(self, fact: Fact) -> bool:
        return self._can_do(fact) and not is_overused(self.learner, fact.kind, fact.numbers)

    def _can_referee(self, fact: Fact) -> bool:
        """Whether the child can settle this step. A new child is asked about any die's rolls until they miss."""
        decides = self.moment.battle or self.moment.is_a_thinking_game
        return self._can_do(fact, STRETCH) or (decides and self._is_untested(fact))

    def _is_within_reach(self, fact: Fact) -> bool:
        """After a long run the child is stretched further, or a game alone would never let them grow."""
        last_two = [attempt.right for attempt in self.learner.recent(fact.kind)[-2:]]
        if last_two == [False, False] and SKILLS[fact.kind].opens_at and fact.kind in self.asked:
            return False  # it is said aloud for the rest of this game
        stretch = STRETCH if self._run_in(fact.kind) >= LONG_RUN else OWN_STRETCH
        return (self.learner.may_try(fact.kind) and self._fits(fact, stretch)) or self._is_untested(fact)

    def _run_in(self, skill: str) -> int:
        """How many of the child's latest answers in the skill were right, with no miss between."""
        return len(list(takewhile(lambda attempt: attempt.right, reversed(self.learner.recent(skill)))))

    def _is_untested(self, fact: Fact) -> bool:
        learner = self.learner
        return not learner.is_known and learner.standing(fact.kind).is_untested and learner.may_try(fact.kind)

    def _is_ready_for(self, fact: Fact, instead_of: Fact) -> bool:
        is_past_it = instead_of.kind in self.asked and self.learner.standing(instead_of.kind).is_sure
        is_open = self.learner.is_open(fact.kind) and not self._is_shaky_today(fact)
        return is_past_it and is_open and self._can_do(fact) and self.rng.random() < HARDER_WAY

    def _is_shaky_today(self, fact: Fact) -> bool:
        """Whether the child is unsure of the skill and has missed it today. The game then avoids it where it can."""
        return self.learner.has_missed_today(fact.kind) and not self.learner.standing(fact.kind).is_sure

    def _is_easy(self, fact: Fact) -> bool:
        return self.learner.standing(fact.kind).is_sure and _size(fact) < self.learner.band(fact.kind).low

    def _made_up(self, skill: str) -> Fact:
        numbers = varied(self.learner, skill, 0, self.rng)
        while skill == "add" and sorted(numbers) == sorted(self.moment.never_add):
            numbers = made_up(self.learner, skill, self.rng)
        return Fact(skill, numbers)

    def _ask(self, fact: Fact) -> Question:
        is_quick = self._is_easy(fact) and fact.kind in self.asked
        return replace(ask(self.learner, fact, self.rng, Setting.QUICK if is_quick else Setting.TABLE), quick=is_quick)

    def _guided(self, fact: Fact) -> Question:
        return replace(ask(self.learner, fact, self.rng), level=1, guided=True, entry="", new_idea=False)


def _size(fact: Fact) -> int:
    return SKILLS[fact.kind].size(fact.numbers)
