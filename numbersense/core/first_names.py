"""Finding the first name in a name that was typed whole, so that it can be shown without the family name."""

import re

_HAN, _HANGUL, _KANA = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff", "\uac00-\ud7a3", "\u3041-\u30fa\u30fc"
_FAMILY_FIRST = re.compile(f"[{_HAN}{_HANGUL}{_KANA} ]+")
_MOST_KANA = 4  # the longest that a first name in kana is taken to be


def first_name_in(name: str) -> str:
    """Finds the first name. Chinese, Japanese and Korean names begin with the family name, often with no space."""
    family, _, given = name.partition(", ")
    if given and " " not in family:
        name = given  # as in "Lee, Sam"
    first, *rest = re.split("[ ・]", name)
    if not _FAMILY_FIRST.fullmatch(first):
        return first
    if rest and _FAMILY_FIRST.fullmatch(name):
        return rest[-1]
    if after_kanji := re.fullmatch(f"[{_HAN}]{{2,}}([{_KANA}].+)", first):
        return after_kanji[1]
    if re.fullmatch(f"[{_KANA}]+", first):
        return first if len(first) <= _MOST_KANA else first[-3:]
    return first[-2:] if len(first) > 2 else first[-1:]
