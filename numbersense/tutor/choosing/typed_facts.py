"""Reading facts as a teacher writes them: "8 + 7, 13 - 5, double 6"."""

import re

from numbersense.core.checks import InputError, name_key, tidy
from numbersense.language import msg, sentences
from numbersense.tutor.choosing.topics import SetFact
from numbersense.tutor.skills import SKILLS

# How each kind of fact is written, after words have become signs and spaces have gone. The letters give the order of
# the skill's numbers.
_FORMS = {
    "a+b": "add",
    "a+b+c": "add",
    "a-b": "subtract",
    "b+?=a": "bond",
    "?+b=a": "bond",
    "a=b+?": "bond",
    "a=?+b": "bond",
    "a+b=c+?": "balance",
    "a+b=?+c": "balance",
    "a×b": "groups",
    "⇈a": "double",
    "÷a": "half",
}
_WORDS = {"+": "plus", "-": "minus", "×": "times", "⇈": "double", "÷": "half"}
_SIGNS = str.maketrans("−–—*_□☐", "---×???")
_NUMBER = r"\d{1,9}"
MOST_QUOTED, LONGEST_QUOTED = 3, 30
MOST_FACTS = 20
MOST_READ, LONGEST_READ = 10 * MOST_FACTS, 200  # a list may repeat itself, so more are read than can be used


def read(typed: str) -> list[SetFact]:
    """Returns every fact in the text, or raises an error that quotes the ones that cannot be read."""
    parts = list(filter(str.strip, re.findall("[^,;\n\uff0c、،]+", typed)))
    if len(parts) > MOST_READ:
        raise too_many(len(parts))
    facts, problems = [], []
    for part in filter(None, (tidy(" ".join(part.split())[: LONGEST_READ + 1]) for part in parts)):
        try:
            facts.append(_fact(part))
        except InputError as error:
            problems.append(error.message)
    if problems:
        raise InputError(sentences(*problems[:MOST_QUOTED], msg("topic.how-to-write")))
    return facts


def too_many(count: int) -> InputError:
    return InputError(msg("topic.too-many", count=count, most=MOST_FACTS))


def _fact(typed: str) -> SetFact:
    quoted = typed if len(typed) <= LONGEST_QUOTED else f"{typed[:LONGEST_QUOTED]}…"
    signs = _in_signs(typed) if len(typed) <= LONGEST_READ else ""
    for form, name in _FORMS.items():
        pattern = re.sub("[abc]", lambda letter: f"(?P<{letter[0]}>{_NUMBER})", re.escape(form))
        if found := re.fullmatch(rf"{pattern}(?:=\??|=(?P<answer>{_NUMBER}))?", signs):
            skill, numbers = SKILLS[name], tuple(int(found[letter]) for letter in "abc" if letter in form)
            if skill.size(numbers) > (most := skill.levels[-1].top):
                raise InputError(msg("topic.too-large", fact=quoted, skill=skill.title, most=most))
            if int(skill.answer(numbers)) < 0:
                raise InputError(msg("topic.below-zero", fact=quoted))
            if not skill.size(numbers) or not skill.can_ask(numbers):
                raise InputError(msg("topic.cannot-ask", fact=quoted))
            if found["answer"] and int(found["answer"]) != skill.answer(numbers):
                raise InputError(msg("topic.other-answer", fact=quoted, answer=skill.answer(numbers)))
            return SetFact(name, numbers)
    raise InputError(msg("topic.cannot-read", fact=quoted))


def _in_signs(typed: str) -> str:
    text = name_key(typed).rstrip(".").translate(_SIGNS)
    words = {name_key(word): sign for sign, key in _WORDS.items() for word in str(msg(f"topic.typed-{key}")).split(",")}
    for word in sorted(words, key=len, reverse=True):
        text = text.replace(word, words[word])
    # A space between digits stays, or "8 + 7 9" would be read as 8 + 79.
    return re.sub(r"\?+", "?", re.sub(r"(?<!\d) | (?!\d)", "", text))
