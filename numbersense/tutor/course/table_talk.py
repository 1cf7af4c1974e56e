"""Questions for a grown-up to ask aloud, with no screen and no pieces."""

from numbersense.core.facts import Numbers
from numbersense.language import Message, listed, msg
from numbersense.language.catalogue import ENGLISH
from numbersense.tutor.skills import SKILLS

NEEDS_NO_ANSWER = ("count", "glance", "number-line")  # the child draws something instead


def aloud(name: str, numbers: Numbers) -> Message:
    skill, own = SKILLS[name], f"tonight.ask-{name}"
    wording = f"{name}.ask-{skill.wording(numbers)}" if name in ("story", "parity") else ""
    return msg(
        next(filter(ENGLISH.has, (own, wording, f"{name}.ask"))),
        a=numbers[0],
        middle=numbers[len(numbers) // 2],
        b=numbers[-1],
        larger=max(numbers),
        smaller=min(numbers),
        sum=listed(map(str, numbers), msg("common.plus")),
        written=skill.written(numbers),
        answer=skill.answer(numbers),
    )


def answer_to(name: str, numbers: Numbers) -> Message | str:
    answer = SKILLS[name].answer(numbers)
    return msg(f"choice.{answer}") if isinstance(answer, str) else str(answer)
