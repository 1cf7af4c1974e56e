"""A question on screen: the prompt, the hint after a miss, the worked answer, and the praise."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from numbersense.language import Message, Text, Words, for_setting, in_language, listed, msg, over_picture, sentences
from numbersense.tutor.choosing.choice import OWN_DICE
from numbersense.tutor.pictures import Hint, Look, Mark, Picture
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import MISSES_BEFORE_SHOWING, Tries
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.tree import Node, art, el, icon


class Panel(NamedTuple):
    tree: Node
    say: Text


class Mode(StrEnum):
    """How the browser shows a picture's steps."""

    STILL = "still"
    TOUCH = "touch"
    PLAY = "play"
    DONE = "done"


def sentence(words: Words, kind: str, question: Question, *variants: str) -> Message:
    """A message from the skill's own file. It may use any value below, and all but the prompt get the hint's too."""
    numbers, skill = question.numbers, SKILLS[question.skill]
    hint = Hint([]) if kind == "ask" else question.hint()
    return words(
        f"{skill.name}.{kind}",
        *variants,
        hint.strategy,
        skill.wording(numbers),
        **hint.values,
        a=numbers[0],
        middle=numbers[len(numbers) // 2],
        b=numbers[-1],
        larger=max(numbers),
        smaller=min(numbers),
        total=sum(numbers),
        sum=listed(map(str, numbers), msg("common.plus")),
        jumps=listed(map(str, hint.jumps), msg("common.plus")),
        answer=question.answer,
    )


def explanation(words: Words, question: Question) -> Message:
    return sentence(words, "idea", question, str(question.answer))


def sound_tools(words: Words) -> list[Node]:
    no_voice = in_language(words("trouble.no-voice"), for_setting(""))
    return [
        round_tool("replay", words("button.replay"), data_no_voice=no_voice, data_key="r"),
        round_tool("mute", words("button.mute"), data_key="m"),
    ]


def with_actor(picture: Picture, portrait: Node | None) -> Picture:
    """Casts that character as the actor in a story's picture. Without one, the browser draws a default actor."""
    if not portrait:
        return picture

    def cast(marks: list[Mark]) -> list[Mark]:
        return [{**mark, "portrait": portrait.attributes} if mark["kind"] == "actor" else mark for mark in marks]

    return replace(picture, marks=cast(picture.marks), steps=list(map(cast, picture.steps)))


def introduction(words: Words, question: Question, portrait: Node | None = None) -> Panel:
    """The worked examples that come before a child's first question in a skill."""
    title, parts, lines = words("feedback.new"), [], []
    for numbers in SKILLS[question.skill].examples_before(question.numbers):
        example = replace(question, numbers=numbers)
        lines.append(explanation(words, example))
        parts += [still(words, with_actor(example.hint(), portrait), Mode.PLAY), el("p.help", lines[-1])]
    return Panel(el(".idea", el("p.prompt", title), *parts, key="idea"), sentences(title, *map(over_picture, lines)))


def emblem(skill: Skill) -> Node:
    return art("picture", **skill.hint(skill.examples[-1], Look.DOTS).as_details(), mode=Mode.DONE)


def still(words: Words, picture: Picture, mode: Mode = Mode.STILL, label: Text = "") -> Node:
    drawing = art("picture", **picture.as_details(), mode=mode, theme=words.theme)
    return el(".picture", drawing, role="img", aria_label=label) if label else el(".picture", drawing)


def touchable(words: Words, picture: Picture, mode: Mode = Mode.TOUCH) -> Node:
    if not picture.steps:
        return still(words, picture)
    drawing = art("picture", **picture.as_details(), mode=mode, theme=words.theme)
    return tool("hint", "picture", drawing, aria_label=words("button.hint"))


def _asked_picture(words: Words, question: Question, portrait: Node | None) -> Node:
    picture = with_actor(question.picture(), portrait)
    label = SKILLS[question.skill].picture_label(question.numbers)
    if not picture.steps:
        return still(words, picture, label=label)
    # The picture is covered after a moment. Its key redraws it for each question, even one with the same numbers.
    drawing = art("picture", **picture.as_details(), mode=Mode.TOUCH, theme=words.theme)
    return tool("hint", "picture.peek", drawing, aria_label=label, key=question.id)


def open_question(words: Words, question: Question, tries: Tries, portrait: Node | None = None) -> Panel:
    skill = SKILLS[question.skill]
    own_dice = words("feedback.own-dice") if question.about == OWN_DICE else None
    variants = question.response.wording, question.about, "quick" if question.quick else ""
    prompt = sentences(own_dice, sentence(words, "ask", question, *variants))
    line: Text = ""
    picture: Node | None
    if tries.answer_is_shown:
        line = over_picture(sentence(words, "worked", question, str(question.answer)))
        picture = touchable(words, with_actor(question.hint(), portrait), Mode.PLAY)
    elif tries.misses:
        slip = skill.slip(question.numbers, tries.misses[0])
        opener = sentence(words, f"slip-{slip.key}", question) if slip else words("feedback.wrong")
        own = question.response.wording if question.response.holds_the_hint else ""
        line = sentences(opener, sentence(words, "hint", question, own))
        picture = None if own else touchable(words, with_actor(question.hint(), portrait))
    elif question.guided:
        line, picture = sentence(words, "hint", question), touchable(words, with_actor(question.hint(), portrait))
    elif question.response.replaces_picture:
        picture = None
    else:
        picture = _asked_picture(words, question, portrait)
    tree = el(
        ".question",
        None if tries.answer_is_shown else el("p.prompt", prompt),
        el("p.help", line, data_verdict="wrong" if tries.misses else None) if line else None,
        picture,
        question.response.draw(question, tries),
        data_skill=question.skill,
        data_misses=min(len(tries.misses), MISSES_BEFORE_SHOWING),
        marks={"guided": question.guided},
        key="question",
    )
    return Panel(tree, line if tries.misses else sentences(prompt, line))


def praise(words: Words, question: Question, misses: int, portrait: Node | None = None) -> Panel:
    """States the fact, since nobody saw how the child worked it out. A right second try is also praised for effort."""
    tried_again = 0 < misses < MISSES_BEFORE_SHOWING and not question.guided
    kept_going = words("feedback.kept-going") if tried_again else None
    line = sentences(kept_going, sentence(words, "right", question, str(question.answer)))
    picture = still(words, with_actor(question.hint(), portrait), Mode.DONE)
    return Panel(el(".praise", art("star"), el("p.prompt", line), picture, data_verdict="right"), line)


def worked_example(words: Words, example: Question, portrait: Node | None) -> Panel:
    """The example that comes before a lesson in a skill that the child has already met."""
    example = replace(example, entry="")
    asked, line = sentence(words, "ask", example), explanation(words, example)
    parts = el("p.prompt", asked), still(words, with_actor(example.hint(), portrait), Mode.PLAY), el("p.help", line)
    return Panel(
        el(".idea.example", icon("eye"), *parts, key="example"),
        sentences(words("feedback.watch"), asked, over_picture(line)),
    )
