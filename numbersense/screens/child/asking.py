"""A question on screen: the prompt, the hint after a miss, the worked answer, and the praise."""

from dataclasses import replace

from numbersense.core.facts import Numbers
from numbersense.language import Message, Text, Words, for_setting, in_language, listed, msg, over_picture, sentences
from numbersense.pieces.mat import AnyMat
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.mats import Mode, mat_art, picture_art, with_pieces
from numbersense.screens.child.talk import Talk
from numbersense.tutor.choosing.choice import CHECK, OWN_DICE
from numbersense.tutor.jobs import JOB, job_of
from numbersense.tutor.pictures import UPRIGHT, Look
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import MISSES_BEFORE_SHOWING, Tries
from numbersense.tutor.responses.by_hand import ByHand
from numbersense.tutor.responses.entering import KEYPAD
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill
from numbersense.tutor.strategies.steps import Hint
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.tree import Node, art, el, icon

MOST_PIPS = 6


def sentence(words: Words, kind: str, question: Question, *variants: str) -> Message:
    """A message from the skill's own file. It may use any value below, and all but the prompt get the hint's too."""
    numbers, skill = question.numbers, SKILLS[question.skill]
    hint = None if kind == "ask" else question.hint()
    return words(
        f"{skill.name}.{kind}",
        question.teaches if question.form else "",
        *variants,
        hint.strategy if hint else "",
        skill.wording(numbers),
        **(hint.values if hint else {}),
        a=numbers[0],
        middle=numbers[len(numbers) // 2],
        b=numbers[-1],
        larger=max(numbers),
        smaller=min(numbers),
        total=sum(numbers),
        sum=listed(map(str, numbers), msg("common.plus")),
        jumps=listed(map(str, hint.jumps if hint else ()), msg("common.plus")),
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


def emblem(skill: Skill, numbers: Numbers = ()) -> Node:
    """A small picture of one of the skill's questions, for a menu."""
    numbers = numbers or skill.examples[-1]
    things = ("die", "heart") if skill.name == "compare" else ("die",) * len(numbers)
    picture = skill.picture(numbers, things, Look.DOTS if max(numbers) <= MOST_PIPS else Look.BOTH)
    return picture_art(replace(picture, marks=[mark for mark in picture.marks if mark["kind"] != "cover"]))


def first_ask(hint: Hint) -> Text:
    return hint.steps[0].ask if hint.steps else ""


def told(line: Text, **attributes: object) -> Node:
    """The tutor's line about the pieces. The browser changes it as it asks for each move, and answers it."""
    return el("p.help", line, marks=None, data_told=True, **attributes)


def introductions(words: Words, question: Question, portrait: Node | None = None) -> list[Panel]:
    """The worked examples that come before a child's first question in a skill."""
    title, panels = words("feedback.new"), list[Panel]()
    for numbers in SKILLS[question.skill].examples_before(question.numbers):
        example = replace(question, numbers=numbers, entry="")
        line = explanation(words, example)
        maths = with_pieces(mat_art(example.hint(), Mode.PLAY, theme=words.theme, portrait=portrait))
        said = sentences(None if panels else title, over_picture(line))
        panels.append(Panel("idea", [prompt(title), el("p.help", line)], maths, [icon("eye")], said))
    return panels


def _counter(question: Question) -> str:
    """What the question's counters look like. A job has things of its own."""
    return job_of(question.skill).counter if question.about == JOB else "dot"


def asked_picture(words: Words, question: Question, portrait: Node | None) -> Node:
    """An upright screen gets a taller picture, where the skill has one."""
    skill, wide = SKILLS[question.skill], question.picture()
    tall = question.picture(UPRIGHT)
    shapes = {"in-wide": wide, "in-upright": tall} if tall.height != wide.height else {"in-any": wide}
    has_die = any(mark["kind"] == "die" for mark in wide.marks)
    drawn = [
        el(f"span.{shape}", picture_art(picture, words.theme, portrait, _counter(question)))
        for shape, picture in shapes.items()
    ]
    label = skill.picture_label(question.numbers)
    if any(mark["kind"] == "cover" for mark in wide.marks):
        # The picture is covered after a moment. Its key redraws it for each question, even one with the same numbers.
        return tool("peek", "picture.peek", *drawn, aria_label=label, key=question.id)
    return el(".picture", *drawn, marks={"of-dice": has_die}, role="img" if label else None, aria_label=label or None)


def _task_art(words: Words, question: Question, mat: AnyMat, portrait: Node | None, afterwards: Text = "") -> Node:
    response = question.response
    task = response.task if isinstance(response, ByHand) else None
    answer = task and {
        "reads": task.reads,
        "word": task.word,
        "needsSome": task.needs_some,
        "needsNone": task.needs_none,
        "notYet": words(f"pieces.not-yet-{task.wording}") if task.needs_none or len(task.needs_some) > 1 else "",
    }
    return mat_art(
        mat,
        Mode.FREE,
        question.id,
        theme=words.theme,
        portrait=portrait,
        counter=_counter(question),
        isSent=True,
        answer=answer,
        afterwards=afterwards,
    )


def _first_try(words: Words, question: Question, portrait: Node | None) -> tuple[Node, Text]:
    """The maths of a question that has not been missed, and what to say of its pieces."""
    task = question.task
    if task and question.entry != KEYPAD:
        line = words(f"pieces.task-{task.wording}", question.about) if task.wording else ""
        return with_pieces(_task_art(words, question, task.mat, portrait)), line
    picture = asked_picture(words, question, portrait)
    if not task:
        return el(".maths", picture, key="maths"), ""
    # The browser shows these pieces in place of the picture, if the child asks.
    label = msg("entry.pieces")
    ask_for = el(
        "button.round.ask-pieces", icon("pieces"), type="button", data_put="pieces", aria_label=label, title=label
    )
    pieces = _task_art(words, question, task.mat, portrait)
    return el(".maths", picture, ask_for, pieces, data_has_pieces=True, key="maths"), ""


def open_question(
    words: Words, question: Question, tries: Tries, portrait: Node | None = None, talk: Talk = Talk.FULL
) -> Panel:
    skill, response = SKILLS[question.skill], question.response
    lead = words(f"feedback.{question.about}") if question.about in (OWN_DICE, CHECK) else None
    wording = question.task.wording if question.task and question.entry != KEYPAD else response.wording
    own, errand = skill.wording(question.numbers), "errand" if talk == Talk.FULL else ""
    in_a_job = (f"{own}-{errand}", own, errand) if question.about == JOB else ()
    variants = f"{wording}-{question.about}", wording, *in_a_job, question.about, "quick" if question.quick else ""
    asked = sentences(lead, sentence(words, "ask", question, *variants))
    line: Text = ""

    def hint_art(mode: Mode, afterwards: Text = "") -> Node:
        key = f"{question.id}/hint" if mode is Mode.GUIDED else ""
        return with_pieces(
            mat_art(question.hint(), mode, key, theme=words.theme, portrait=portrait, afterwards=afterwards)
        )

    if tries.answer_is_shown:
        line, maths = over_picture(sentence(words, "worked", question, str(question.answer))), hint_art(Mode.PLAY)
    elif isinstance(response, ByHand):
        maths = with_pieces(
            _task_art(words, question, response.mat(question, tries), portrait, asked if tries.misses else "")
        )
        if tries.misses:
            line = sentences(words("feedback.wrong"), response.about_a_miss(words, question, tries.misses[0]))
    elif tries.misses or question.guided:
        slip = skill.slip(question.numbers, tries.misses[0]) if tries.misses else None
        opener = sentence(words, f"slip-{slip.key}", question) if slip else words("feedback.wrong")
        line = sentences(
            opener if tries.misses else None, sentence(words, "hint", question), first_ask(question.hint())
        )
        maths = hint_art(Mode.GUIDED, afterwards=sentence(words, "ask", question))
    else:
        maths, how = _first_try(words, question, portrait)
        asked = sentences(how if talk == Talk.FULL else None, asked)
    return Panel(
        "question.guided" if question.guided else "question",
        [
            None if tries.answer_is_shown else prompt(asked),
            told(line, data_verdict="wrong" if tries.misses else None) if line else None,
        ],
        maths,
        [response.draw(question, tries)],
        line if tries.misses else sentences(asked, line),
        {"data_skill": question.skill, "data_misses": min(len(tries.misses), MISSES_BEFORE_SHOWING)},
    )


def praise(
    words: Words, question: Question, misses: int, portrait: Node | None = None, made: AnyMat | None = None
) -> Panel:
    """States the fact, over the pieces as the child left them or as the hint would. A second try is praised too."""
    tried_again = 0 < misses < MISSES_BEFORE_SHOWING and not question.guided
    kept_going = words("feedback.kept-going") if tried_again else None
    line = sentences(kept_going, sentence(words, "right", question, str(question.answer)))
    shown = made.showing() if made else question.hint()
    maths = with_pieces(mat_art(shown, Mode.DONE, theme=words.theme, portrait=portrait))
    return Panel("praise", [prompt(line, data_verdict="right")], maths, [art("star")], line)
