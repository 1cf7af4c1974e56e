"""What is on a child's worksheet. It does not depend on the paper or the language, so the answers fit any copy."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count
from math import ceil, inf
from random import Random
from typing import NamedTuple

from numbersense.core.facts import Numbers
from numbersense.paper.worksheets import dealing, needs
from numbersense.paper.worksheets.dealing import Deck, Offer
from numbersense.paper.worksheets.tasks import TASKS, Task
from numbersense.paper.worksheets.tasks.card import Card
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS

ROOM_ACROSS, ROOM_DOWN = 180, 230  # millimetres, about what either size of paper has
HEADING, GUTTER, INSET = 11, 2.6, 2.5  # above a part; between cards; inside a card's frame
MOST_COLUMNS, FEWEST_CARDS = 4, 4


class Hand(NamedTuple):
    """The size and length of a worksheet. Younger children write larger, and tire sooner."""

    scale: float  # millimetres to one of a card's units
    most_parts: int
    most_questions: int


HANDS = {9: Hand(0.145, 2, 12), 30: Hand(0.13, 3, 21), inf: Hand(0.105, 3, 32)}  # for those whose sums go up to this


class Question(NamedTuple):
    number: int  # 0 for the worked example
    numbers: Numbers
    card: Card


class Part(NamedTuple):
    skill: str
    task: Task
    questions: list[Question]
    height: float  # what its cards need, in millimetres


class Worksheet(NamedTuple):
    child: Child
    day: date
    hand: Hand
    parts: list[Part]


@dataclass
class _Draft:
    """A part that is given rows while the page has room."""

    skill: str
    task: Task
    cards: list[Offer]  # the example, and then the best first
    scale: float

    def __post_init__(self) -> None:
        width = self.scale * max(each.card.width for each in self.cards) + 2 * INSET + GUTTER
        self.row_height = self.scale * max(each.card.height for each in self.cards) + INSET + GUTTER
        self.columns = max(2, min(MOST_COLUMNS, int((ROOM_ACROSS + GUTTER) / width)))
        self.rows = ceil(min(FEWEST_CARDS, len(self.cards)) / self.columns)

    @property
    def size(self) -> int:
        return min(self.rows * self.columns, len(self.cards))


def worksheet_for(db: Db, child: Child, day: date, skill: str | None = None) -> Worksheet:
    learner, skills = needs.learner_and_skills(db, child, day)
    rng = Random(f"{child.id}/{day}")
    hand = next(hand for sums, hand in HANDS.items() if learner.overall.sums <= sums)
    topic = Topic(skill) if skill else needs.set_work(db, child)
    if topic and not topic.facts:
        drafts = _drafts(_decks(learner, topic.skill, rng, topic), hand, rng)
    else:
        drafts = _mixed(learner, list(dict.fromkeys([*(topic.skills if topic else ()), *skills])), hand, rng, topic)
    numbering, parts = count(1), []
    for draft in sorted(_filled(drafts, hand), key=lambda draft: list(SKILLS).index(draft.skill)):
        example, *asked = draft.cards[: draft.size]
        questions = [Question(0, example.numbers, example.card)]
        questions += [Question(next(numbering), each.numbers, each.card) for each in dealing.shuffled(asked, rng)]
        parts.append(Part(draft.skill, draft.task, questions, draft.rows * draft.row_height))
    return Worksheet(child, day, hand, parts)


def _decks(learner: Learner, name: str, rng: Random, topic: Topic | None = None) -> list[Deck]:
    """A deck for each task that suits the child. The facts that a teacher has set come first."""
    level, suitable = SKILLS[name].level(learner.level(name)), needs.suitable(learner, name, rng)
    if topic and topic.reach:
        suitable = needs.within(topic, suitable, rng)
    wanted = [fact.numbers for fact in topic.facts if fact.skill == name] if topic else []
    asked, larger = list(dict.fromkeys([*wanted, *suitable])), needs.beyond(name, suitable, rng)

    def deck(task: Task) -> Deck:
        offers = partial(dealing.offers, name, task, look=level.look, rng=rng)
        return Deck(name, task, offers(asked), offers(larger), wanted)

    return [deck(task) for task in TASKS[name] if task.suits(level)]


def _drafts(decks: list[Deck], hand: Hand, rng: Random) -> list[_Draft]:
    dealt = zip(decks, dealing.deal(decks, hand.most_questions, rng), strict=True)
    return [_Draft(deck.skill, deck.task, cards, hand.scale) for deck, cards in dealt]


def _mixed(learner: Learner, skills: list[str], hand: Hand, rng: Random, topic: Topic | None) -> list[_Draft]:
    """A skill is passed over if those before it have used up its facts, as adding to 4 does for taking away."""
    decks, drafts = list[Deck](), list[_Draft]()
    for name in skills:
        own = _decks(learner, name, rng, topic)
        deck = rng.choice([deck for deck in own if deck.has_wanted == max(each.has_wanted for each in own)])
        tried = _drafts([*decks, deck], hand, rng)
        if not decks or all(len(draft.cards) > dealing.FEWEST_IN_A_PART for draft in tried):
            decks, drafts = [*decks, deck], tried
        if len(decks) == hand.most_parts:
            break
    return drafts


def _filled(drafts: list[_Draft], hand: Hand) -> list[_Draft]:
    """Each further row goes to the part with the fewest questions. A row may be one card short."""

    def spare() -> float:
        return ROOM_DOWN - sum(HEADING + draft.rows * draft.row_height for draft in drafts)

    def can_grow(draft: _Draft) -> bool:
        questions = sum(each.size - 1 for each in drafts) + draft.columns
        has_more = (draft.rows + 1) * draft.columns - 1 <= len(draft.cards)
        return has_more and draft.row_height <= spare() and questions <= hand.most_questions

    if spare() < 0:  # two parts are squeezed in if they must be, but not a third
        drafts = drafts[:2]
    while growing := list(filter(can_grow, drafts)):
        min(growing, key=lambda draft: draft.size).rows += 1
    return drafts
