"""For each kind of task: numbers that it suits, and how a child would do it."""

from numbersense.pieces.blocks import digits
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.skills import SKILLS
from tests.pieces.hands import Hands

KINDS = ("hundreds", "tens", "ones")


def _build(hands, number, heap="built"):
    for kind, count in zip(KINDS, digits(number), strict=True):
        hands.carry(f"box.{kind}", f"{heap}.{kind}", count)


def _slide(hands, number):
    hands.carry("top-spare", "top", min(number, 10)).carry("bottom-spare", "bottom", max(0, number - 10))


def _fill_a_frame(hands, a, b):
    hands.carry(*(("right", "left") if a >= b else ("left", "right")), min(10 - max(a, b), min(a, b)))
    return hands if hands.moves else hands.touch("right")


def _gather(hands, a, b):
    ones = a % 10 + b % 10
    hands.carry("right.tens", "left.tens", b // 10).carry("right.ones", "left.ones", b % 10)
    hands.carry("left.ones", "left.tens", ones // 10 * 10)


def _take(hands, whole, part):
    loose = min(part, max(0, whole - 10))
    hands.carry("more", "gone", loose).carry("ten", "gone", part - loose)


def _take_blocks(hands, whole, part):
    hands.carry("have.tens", "gone.tens", part // 10).carry("have.tens", "have.ones", int(part % 10 > whole % 10))
    hands.carry("have.ones", "gone.ones", part % 10)


def _share(hands, number):
    if number <= 20:
        return hands.carry("pile", "left", number // 2).carry("pile", "right", number // 2)
    tens, ones = divmod(number, 10)
    hands.carry("pile.tens", "pile.ones", tens % 2)
    for side in ("left", "right"):
        hands.carry("pile.tens", f"{side}.tens", tens // 2).carry(
            "pile.ones", f"{side}.ones", (ones + tens % 2 * 10) // 2
        )


def _make_one(hands, a, b):
    number = b + (a > b) - (a < b)
    return hands.carry("bowl", "mine", number) if b < 10 else _build(hands, number, "mine")


def _act(hands, *numbers):
    story = story_of(numbers)
    if story.is_sum or story.written_as == Plot.CAME:
        return hands.carry("bowl", "frame", story.smaller if story.is_sum else story.answer)
    return hands.carry("frame", "bowl", story.answer if story.plot == Plot.WENT else story.smaller)


def _jump_the_story(hands, *numbers):
    hands.jump_to(hands.mat.flags[0] if hands.mat.flags else story_of(numbers).answer)


def _lay(hands, groups, size):
    for plate in range(groups):
        hands.carry("bowl", f"plate{plate}", size)


def _value(numbers):
    return SKILLS["place-value"].answer(numbers)


# By skill and task: some numbers, and what the hands do with any numbers.
SOLUTIONS = {
    ("count", "counters"): ((7,), lambda hands, n: hands.carry("bowl", "frame", n)),
    ("count", "beads"): ((13,), _slide),
    ("count", "blocks"): ((44,), _build),
    ("compare", "match"): ((7, 9), lambda hands, a, b: hands.carry("waiting", "bottom", b)),
    ("compare", "make"): ((7, 5), _make_one),
    ("sequence", "go-on"): ((38, 39, 40), lambda hands, a, b, c: hands.jump(b - a)),
    ("add", "frames"): ((8, 6), _fill_a_frame),
    ("add", "heaps"): ((27, 15), _gather),
    ("add", "jumps"): ((324, 53), lambda hands, a, b: hands.jump_to(a + b)),
    ("parity", "pair"): ((11,), lambda hands, *numbers: hands.carry("loose", "paired", sum(numbers))),
    ("parity", "ones"): ((37,), lambda hands, n: hands.carry("loose", "paired", n % 10)),
    ("double", "again"): ((7,), lambda hands, n: hands.carry("bottom-spare", "bottom", n)),
    ("double", "heaps"): ((26,), lambda hands, n: _gather(hands, n, n)),
    ("subtract", "take"): ((13, 5), _take),
    ("subtract", "break"): ((52, 27), _take_blocks),
    ("subtract", "jumps"): ((52, 27), lambda hands, a, b: hands.jump_to(a - b)),
    ("bond", "make"): ((8, 5), lambda hands, a, b: hands.carry("bowl", "frame", a - b)),
    ("bond", "another"): ((8, 3), lambda hands, a, b: hands.carry("blue", "frame", b).carry("red", "frame", a - b)),
    ("bond", "gap"): ((50, 23), lambda hands, a, b: hands.jump_to(a)),
    ("story", "act"): ((7, 2), _act),
    ("story", "match"): ((9, 6), lambda hands, a, b: hands.carry("waiting", "bottom", b)),
    ("story", "jumps"): ((34, 12), _jump_the_story),
    ("difference", "match"): ((9, 6), lambda hands, a, b: hands.carry("waiting", "bottom", min(a, b))),
    ("difference", "gap"): ((41, 28), lambda hands, a, b: hands.jump_to(max(a, b))),
    ("number-line", "jump-to"): ((63, 100), lambda hands, n, top: hands.jump_to(n)),
    ("place-value", "blocks"): ((3, 4, 7), lambda hands, *n: _build(hands, _value(n))),
    ("place-value", "jump-to"): ((0, 6, 3), lambda hands, *n: hands.jump_to(_value(n))),
    ("place-value", "bundle"): ((0, 3, 14), lambda hands, *n: hands.carry("heap.ones", "heap.tens", 10)),
    ("half", "share"): ((14,), _share),
    ("half", "heaps"): ((54,), _share),
    ("balance", "level"): ((3, 4, 2), lambda hands, a, b, c: hands.carry("bowl", "right", a + b - c)),
    ("groups", "lay"): ((3, 4), _lay),
    ("groups", "jumps"): ((6, 5), lambda hands, groups, size: hands.jump(*[size] * groups)),
}
# Each with its numbers, as `asking` takes them.
TASKS = {f"{skill}-{name}": (name, skill, numbers) for (skill, name), (numbers, _) in SOLUTIONS.items()}


def solved(question):
    """The hands, once they have done the question's task."""
    hands = Hands(question.task.mat)
    SOLUTIONS[question.skill, question.entry][1](hands, *question.numbers)
    return hands
