"""A question on screen: the prompt, the hint after a miss, the worked answer, and the praise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numbersense.tutor.pictures import Picture
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Choice, Skill
from numbersense.ui.tree import Node, art, el, icon, move, round_tool, tool
from numbersense.words import Words

Panel = tuple[Node, str]  # and what to say
# Names for the four number lines. They sound unalike across a room, and no other key on the projector uses them.
PLACE_LETTERS = "BJLS"


def choice_name(question: Question, choice: Choice) -> str:
    """What a child in a class calls out for it."""
    is_place = SKILLS[question.skill].answers_are_places
    return PLACE_LETTERS[question.choices.index(choice)] if is_place else str(choice)


def sentence(words: Words, kind: str, question: Question, *variants: str) -> str:
    numbers = question.numbers
    values: dict[str, Any] = {
        "a": numbers[0],
        "b": numbers[-1],
        "larger": max(numbers),
        "smaller": min(numbers),
        "total": sum(numbers),
        "sum": words("feedback.plus").join(map(str, numbers)),
        "answer": question.answer,
    }
    return words(f"{kind}.{question.skill}", *variants, SKILLS[question.skill].wording(numbers), **values)


def explanation(words: Words, question: Question) -> str:
    return sentence(words, "idea", question, str(question.answer))


def sound_tools(words: Words) -> list[Node]:
    return [
        round_tool("replay", words("button.replay"), data_no_voice=words("trouble.no-voice"), data_key="r"),
        round_tool("mute", words("button.mute"), data_key="m"),
    ]


def introduction(words: Words, question: Question) -> Panel:
    """A worked example, before a child's first question in a skill."""
    examples = [
        replace(question, numbers=numbers) for numbers in SKILLS[question.skill].examples_before(question.numbers)
    ]
    lines = [explanation(words, example) for example in examples]
    parts = (
        part
        for example, line in zip(examples, lines, strict=True)
        for part in (still(words, example.hint(), "play"), el("p.help", line))
    )
    return el(".idea", el("p.prompt", words("feedback.new")), *parts, key="idea"), " ".join(
        [words("feedback.new"), *lines]
    )


def emblem(skill: Skill) -> Node:
    return art("picture", **vars(skill.hint(skill.examples[-1])), mode="done")


def still(words: Words, picture: Picture, mode: str = "still", label: str = "") -> Node:
    drawing = art("picture", **vars(picture), mode=mode, theme=words.theme)
    return el(".picture", drawing, **({"role": "img", "aria_label": label} if label else {}))


def touchable(words: Words, picture: Picture, mode: str = "touch") -> Node:
    if not picture.steps:
        return still(words, picture)
    return tool(
        "hint",
        "picture",
        art("picture", **vars(picture), mode=mode, theme=words.theme),
        aria_label=words("button.hint"),
    )


def open_question(words: Words, question: Question, misses: Sequence[Choice], is_called_out: bool) -> Panel:
    prompt = sentence(words, "ask", question, question.about)
    if question.about == "bonus":
        prompt = f"{words('feedback.bonus')} {prompt}"
    if len(misses) > 1:
        line = sentence(words, "worked", question, str(question.answer))
        picture = touchable(words, question.hint(), "play")
    elif misses:
        slip = SKILLS[question.skill].slip(question.numbers, misses[0])
        opener = sentence(words, "slip", question, slip.key) if slip else words("feedback.wrong")
        line = f"{opener} {sentence(words, 'hint', question)}"
        picture = touchable(words, question.hint())
    else:
        # Every other prompt says its numbers. A screen reader has to give the dots one by one.
        dots = ", ".join([words("board.dot")] * question.numbers[0]) if question.skill == "count" else ""
        line, picture = "", still(words, question.picture(), label=dots)
    panel = el(
        ".question",
        el("p.prompt", prompt) if len(misses) < 2 else None,
        el("p.help", line, data_verdict="wrong") if misses else None,
        picture,
        _choices(words, question, misses, is_called_out),
        data_skill=question.skill,
        data_misses=min(len(misses), 2),
        key="question",
    )
    return panel, line or prompt


def _choices(words: Words, question: Question, misses: Sequence[Choice], is_called_out: bool) -> Node:
    def button(choice: Choice) -> Node:
        state = "tried" if choice in misses else "shown" if len(misses) > 1 and choice == question.answer else ""
        if SKILLS[question.skill].answers_are_places:
            top = question.numbers[1]
            line = art(
                "place",
                share=int(choice) / top,
                top=top,
                ticks={"dots": top, "both": 2}.get(question.look, 2 * bool(misses)),
            )
            label = words("choice.place", percent=round(100 * int(choice) / top))
            letter = choice_name(question, choice) if is_called_out else ""
            face = (letter and el("span.letter", letter), line)
            named = {"aria_label": f"{letter} {label}".strip(), "data_key": letter.lower() or None}
            return move(f"answer {choice}", f"choice.place.{state}", *face, **named)
        if isinstance(choice, str):
            label = words(f"choice.{choice}")
            keys = f"{choice[0]} {label[0]}"  # "the same" answers to S and to T
            return move(f"answer {choice}", f"choice.{choice}.{state}", icon(choice), el("span", label), data_key=keys)
        dots = (
            art("dots", count=choice) if question.look != "numerals" and max(map(int, question.choices)) <= 20 else None
        )
        # Dots under a counting answer would let a child match the picture without counting.
        parts = (el("span", choice), dots if question.skill != "count" or misses else None)
        return move(f"answer {choice}", f"choice.number.{state}", *parts, data_key=choice)

    return el(f".choices.of-{len(question.choices)}", *map(button, question.choices))


def praise(words: Words, question: Question, after_misses: bool) -> Panel:
    line = sentence(words, "right", question, str(question.answer))
    if after_misses:
        line = f"{words('feedback.kept-going')} {line}"
    return el(
        ".praise", art("star"), el("p.prompt", line), still(words, question.hint(), "done"), data_verdict="right"
    ), line
